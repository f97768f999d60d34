package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.text.Spelling;

/** Says which actions are allowed, and why the others are not. It changes nothing. */
record Referee(QuestState state) {
    static final Refusal NO_FIGHT = new Refusal(Reason.NOT_NOW, "There is no fight.");

    List<QuestAction> legalActions() {
        List<QuestAction> candidates = new ArrayList<>();
        Fight fight = state.fight;
        if (fight == null) {
            state.world.ways(state.position).forEach(way -> candidates.add(new QuestAction.Move(way)));
            for (Hero hero : state.party) {
                addTrades(hero, candidates);
                addUses(hero, candidates);
            }
        } else {
            addBlows(fight, candidates);
            addUses(fight.actor(), candidates);
        }
        candidates.removeIf(action -> check(action).isPresent());
        return candidates;
    }

    private void addTrades(Hero hero, List<QuestAction> actions) {
        if (state.atMarket()) {
            for (QuestItem item : state.content.market.stock()) {
                if (state.content.market.canBuy(hero, item)) {
                    actions.add(new QuestAction.Buy(hero.id(), item.id()));
                }
            }
            hero.bag().items().forEach(item -> actions.add(new QuestAction.Sell(hero.id(), item.id())));
        }
    }

    private static void addUses(Hero hero, List<QuestAction> actions) {
        for (QuestItem item : hero.bag().items()) {
            if (item instanceof QuestItem.Potion) {
                actions.add(new QuestAction.Drink(hero.id(), item.id()));
            } else if (!(item instanceof QuestItem.Spell) && !hero.isUsing(item)) {
                actions.add(new QuestAction.Equip(hero.id(), item.id()));
            }
        }
    }

    private static void addBlows(Fight fight, List<QuestAction> actions) {
        int monsters = fight.monsters().size();
        IntStream.range(0, monsters).forEach(target -> actions.add(new QuestAction.Attack(target)));
        for (QuestItem item : fight.actor().bag().items()) {
            if (item instanceof QuestItem.Spell spell) {
                fight.battle().targets(spell).forEach(target -> actions.add(new QuestAction.Cast(item.id(), target)));
            }
        }
        for (Ability ability : fight.actor().knownAbilities()) {
            fight.battle().targets(ability).forEach(target -> actions.add(new QuestAction.Use(ability.id(), target)));
        }
    }

    Optional<Refusal> check(QuestAction action) {
        Fight fight = state.fight;
        if (action instanceof QuestAction.Move move) {
            return checkMove(move.direction());
        } else if (action instanceof QuestAction.Attack attack) {
            return fight == null ? Optional.of(NO_FIGHT) : fight.battle().checkTarget(attack.target());
        } else if (action instanceof QuestAction.Cast cast) {
            return fight == null
                    ? Optional.of(NO_FIGHT)
                    : state.content.items.check(
                            cast.spell(), item -> checkCast(fight, fight.actor(), item, cast.target()));
        } else if (action instanceof QuestAction.Use use) {
            return fight == null ? Optional.of(NO_FIGHT) : fight.battle().checkAbility(use.ability(), use.target());
        } else if (action instanceof QuestAction.Drink drink) {
            return checkNamed(drink.hero(), drink.item(), this::checkDrink);
        } else if (action instanceof QuestAction.Equip equip) {
            return checkNamed(equip.hero(), equip.item(), this::checkEquip);
        } else if (action instanceof QuestAction.Buy buy) {
            return checkMarket().or(() -> checkNamed(buy.hero(), buy.item(), state.content.market::checkBuy));
        }
        QuestAction.Sell sell = (QuestAction.Sell) action;
        return checkMarket().or(() -> checkNamed(sell.hero(), sell.item(), state.content.market::checkOwns));
    }

    /** Why a hero cannot put on, drink or cast an item, whichever suits it. */
    Optional<Refusal> checkUse(Hero hero, QuestItem item) {
        Fight fight = state.fight;
        return switch (item.kind()) {
            case WEAPON, ARMOR -> checkEquip(hero, item);
            case POTION -> checkDrink(hero, item);
            case SPELL ->
                fight == null
                        ? Optional.of(NO_FIGHT)
                        : checkMayUse(hero, item).or(() -> fight.battle().checkCost((QuestItem.Spell) item));
        };
    }

    private Optional<Refusal> checkMove(Direction direction) {
        if (state.fight != null) {
            return Refusal.because(Reason.NOT_NOW, "There is no running from a fight.");
        }
        int tile = World.neighbour(state.world.size(), state.position, direction);
        if (state.world.isOpen(tile)) {
            return Optional.empty();
        }
        return Refusal.because(Reason.BLOCKED, tile == World.NOWHERE ? "The map ends there." : "That way is blocked.");
    }

    private Optional<Refusal> checkMarket() {
        if (state.atMarket()) {
            return Optional.empty();
        }
        int steps = state.world.stepsToMarket(state.position);
        return Refusal.because(
                Reason.NOT_NOW,
                state.fight != null
                        ? "There is no trading in a fight."
                        : "The nearest market is " + steps + (steps == 1 ? " step" : " steps") + " away.");
    }

    private Optional<Refusal> checkNamed(
            String heroId, String itemId, BiFunction<Hero, QuestItem, Optional<Refusal>> further) {
        Hero hero = state.findHero(heroId);
        if (hero == null) {
            return Refusal.because(Reason.UNKNOWN_NAME, Spelling.unknown("hero", heroId, state.heroIds()));
        }
        return state.content.items.check(itemId, item -> further.apply(hero, item));
    }

    private Optional<Refusal> checkEquip(Hero hero, QuestItem item) {
        if (item instanceof QuestItem.Potion || item instanceof QuestItem.Spell) {
            return Refusal.because(Reason.WRONG_KIND, "The " + item.name() + " is not a weapon or armor.");
        }
        if (hero.isUsing(item)) {
            return Refusal.because(Reason.IN_USE, hero.name() + " is already using the " + item.name() + ".");
        }
        return checkMayUse(hero, item);
    }

    private Optional<Refusal> checkDrink(Hero hero, QuestItem item) {
        if (!(item instanceof QuestItem.Potion potion)) {
            return Refusal.because(Reason.WRONG_KIND, "The " + item.name() + " is not a potion.");
        }
        if (!hero.mayDrink(potion)) {
            return Refusal.because(
                    Reason.LIMIT_REACHED, hero.name() + " can drink the " + item.name() + " again at the next level.");
        }
        if (state.fight == null && potion.needsFight()) {
            return Refusal.because(Reason.NOT_NOW, "The " + item.name() + " works only in a fight.");
        }
        return checkMayUse(hero, item);
    }

    private Optional<Refusal> checkCast(Fight fight, Hero hero, QuestItem item, int target) {
        if (!(item instanceof QuestItem.Spell spell)) {
            return Refusal.because(Reason.WRONG_KIND, "The " + item.name() + " is not a spell.");
        }
        Optional<Refusal> refusal = checkMayUse(hero, item);
        return refusal.isPresent() ? refusal : fight.battle().check(spell, target);
    }

    private Optional<Refusal> checkMayUse(Hero hero, QuestItem item) {
        Fight fight = state.fight;
        if (fight != null && !fight.actor().equals(hero)) {
            return Refusal.because(Reason.NOT_NOW, "It is " + fight.actor().name() + "'s turn.");
        }
        return state.content.market.checkOwns(hero, item);
    }
}
