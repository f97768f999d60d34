package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Tactics;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.Item;

/** Takes what is best right now. Its choices are frozen: seeded scripts depend on them. */
record GreedyBot(boolean shops) implements Bot<QuestAction, QuestView> {
    private static final int HEALS_BELOW_PERCENT = 40;

    @Override
    public QuestAction choose(Turn<QuestAction, QuestView> turn) {
        QuestState state = QuestState.of(turn);
        return state.fight == null ? travel(state, turn) : fight(state.fight, state.content);
    }

    private QuestAction travel(QuestState state, Turn<QuestAction, QuestView> turn) {
        boolean atMarket = state.atMarket();
        boolean seeksMarket = false;
        for (Hero hero : state.party) {
            GreedyShopper shopper = new GreedyShopper(hero, state.content.shelves, state.content.market);
            QuestAction chore = changeGear(hero);
            if (chore == null && shops && atMarket) {
                chore = shopper.next();
            }
            if (chore == null) {
                chore = heal(hero, state.content.shelves);
            }
            if (chore != null) {
                return chore;
            }
            seeksMarket = seeksMarket || (shops && !atMarket && shopper.betterGear() != null);
        }
        List<Direction> ways =
                seeksMarket ? state.world.waysToMarket(state.position) : state.world.ways(state.position);
        return new QuestAction.Move(ways.get(turn.dice().index(Purpose.CHOICE, ways.size())));
    }

    private static QuestAction fight(Fight fight, QuestContent content) {
        Hero hero = fight.actor();
        QuestAction healing = heal(hero, content.shelves);
        if (healing != null) {
            return healing;
        }
        int target = fight.battle().weakestOpponent();
        QuestItem.Spell spell = strongestSpell(hero);
        if (spell != null && (hero.currentMana() < hero.manaCostOf(spell) || !beatsAttack(spell, hero))) {
            spell = null;
        }
        QuestAction better = content.hasEffects
                ? withEffects(fight, new Tactics.Use(spell == null ? Ability.ATTACK : spell, target))
                : null;
        if (better != null) {
            return better;
        }
        return spell == null ? new QuestAction.Attack(target) : new QuestAction.Cast(spell.id(), target);
    }

    /** An ability, or a spell or potion with effects, that does more than the usual choice. */
    private static @Nullable QuestAction withEffects(Fight fight, Tactics.Use usual) {
        Hero hero = fight.actor();
        List<Tactics.Use> options = new ArrayList<>();
        hero.knownAbilities().forEach(ability -> options.addAll(Tactics.uses(ability, fight.battle())));
        for (QuestItem item : hero.bag().items()) {
            if (item instanceof QuestItem.Spell spell && !spell.furtherEffects().isEmpty()) {
                options.addAll(Tactics.uses(spell, fight.battle()));
            } else if (item instanceof QuestItem.Potion potion
                    && !potion.effects().isEmpty()
                    && hero.mayDrink(potion)) {
                options.add(new Tactics.Use(potion, fight.targetOf(potion)));
            }
        }
        Tactics.Use best = Tactics.betterThan(usual, options, fight.battle()).orElse(null);
        if (best == null) {
            return null;
        }
        String id = best.usable().id();
        if (best.usable() instanceof QuestItem.Potion) {
            return new QuestAction.Drink(hero.id(), id);
        }
        return best.usable() instanceof Ability
                ? new QuestAction.Use(id, best.target())
                : new QuestAction.Cast(id, best.target());
    }

    private static @Nullable QuestAction heal(Hero hero, Shelves shelves) {
        if (hero.hp() < Amounts.percent(hero.fullHp(), HEALS_BELOW_PERCENT)) {
            for (QuestItem.Potion potion : shelves.healingPotions) {
                if (hero.bag().has(potion)) {
                    return new QuestAction.Drink(hero.id(), potion.id());
                }
            }
        }
        return null;
    }

    /** The bot itself never keeps spare gear, but it may take over from somebody who did. */
    private static @Nullable QuestAction changeGear(Hero hero) {
        for (int row = 0; row < hero.bag().size(); row++) {
            // As a QuestItem it would cost a check of its interface, on every step.
            Item item = hero.bag().get(row);
            if ((item instanceof QuestItem.Weapon weapon && weapon.damage() > Shelves.power(hero.weapon()))
                    || (item instanceof QuestItem.Armor armor && armor.reduction() > Shelves.power(hero.armor()))) {
                return new QuestAction.Equip(hero.id(), item.id());
            }
        }
        return null;
    }

    static QuestItem.@Nullable Spell strongestSpell(Hero hero) {
        QuestItem.Spell strongest = null;
        for (int row = 0; row < hero.bag().size(); row++) {
            Item item = hero.bag().get(row);
            if (item instanceof QuestItem.Spell spell && Shelves.power(spell) > Shelves.power(strongest)) {
                strongest = spell;
            }
        }
        return strongest;
    }

    static boolean beatsAttack(QuestItem.Spell spell, Hero hero) {
        return FightRules.averageWorth(spell, hero) > FightRules.attackWorth(hero.strength());
    }
}
