package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.economy.ItemIndex;

/** Pictures a game for its player. */
record QuestViews(QuestState state) {
    QuestView view() {
        Fight fight = state.fight;
        World world = state.world;
        return new QuestView(
                world.rows(),
                state.position / world.size(),
                state.position % world.size(),
                world.stepsToMarket(state.position),
                state.goalLevel,
                state.fightsWon,
                state.fightsLost,
                state.party.stream()
                        .map(hero -> hero(hero, bag(hero), state.content.mechanics))
                        .toList(),
                Optional.ofNullable(fight).map(this::battle),
                fight == null
                        ? List.of()
                        : fight.monsters().stream().map(QuestViews::monster).toList(),
                state.atMarket()
                        ? state.content.market.stock().stream()
                                .map(this::marketRow)
                                .toList()
                        : List.of(),
                state.outcome());
    }

    static QuestView.HeroView hero(Hero hero, List<QuestView.BagRow> bag, Mechanics mechanics) {
        return new QuestView.HeroView(
                hero.who(),
                hero.heroClass().id(),
                hero.level(),
                hero.hp(),
                hero.fullHp(),
                hero.currentMana(),
                hero.fullMana(),
                hero.experience().points(),
                hero.experience().needed(hero),
                hero.value(Attribute.STRENGTH),
                hero.dexterity(),
                hero.agility(),
                hero.wallet().balance(),
                FightRules.attackWorth(hero.strength()),
                hero.defense(),
                FightRules.dodge(hero),
                Optional.ofNullable(hero.weapon()),
                Optional.ofNullable(hero.armor()),
                bag,
                hero.heroClass().name(),
                hero.drunkAtThisLevel(),
                hero.activeStatuses().views(mechanics),
                hero.knownAbilities().stream()
                        .map(ability -> AbilityView.of(ability, hero, mechanics))
                        .toList());
    }

    private List<QuestView.BagRow> bag(Hero hero) {
        return hero.bag().items().stream()
                .map(item -> new QuestView.BagRow(
                        item.kind(),
                        item,
                        hero.bag().count(item),
                        item.salePrice(),
                        hero.isUsing(item),
                        change(hero, item),
                        new Referee(state).checkUse(hero, item)))
                .toList();
    }

    private QuestView.MarketRow marketRow(QuestItem item) {
        List<QuestView.Offer> offers = state.party.stream()
                .map(hero -> new QuestView.Offer(
                        hero.bag().count(item), change(hero, item), state.content.market.checkBuy(hero, item)))
                .toList();
        return new QuestView.MarketRow(item.kind(), item, offers);
    }

    private static QuestView.Change change(Hero hero, QuestItem item) {
        long attack = FightRules.attackWorth(hero.strength());
        if (item instanceof QuestItem.Weapon weapon) {
            return new QuestView.Change(
                    attack, FightRules.attackWorth(hero.value(Attribute.STRENGTH) + weapon.damage()));
        } else if (item instanceof QuestItem.Armor armor) {
            return new QuestView.Change(hero.defense(), armor.reduction());
        } else if (item instanceof QuestItem.Potion potion && !potion.raises().isEmpty()) {
            long before = hero.value(potion.raises().get(0));
            return new QuestView.Change(before, Amounts.add(before, potion.amount()));
        }
        return item instanceof QuestItem.Spell spell && spell.dealsDamage()
                ? new QuestView.Change(attack, FightRules.averageWorth(spell, hero))
                : new QuestView.Change(0, 0);
    }

    private static QuestView.MonsterView monster(Monster monster) {
        MonsterTemplate fresh = monster.template();
        return new QuestView.MonsterView(
                monster.who(),
                monster.template().kind(),
                monster.level(),
                monster.hp(),
                monster.fullHp(),
                monster.strength(),
                (long) fresh.damage() * Monster.HUNDREDTHS,
                monster.defense(),
                (long) fresh.defense() * Monster.HUNDREDTHS,
                monster.agility(),
                (long) fresh.dodge() * Monster.HUNDREDTHS);
    }

    private BattleView battle(Fight fight) {
        List<BattleView.Odds> choices = new ArrayList<>();
        Battle battle = fight.battle();
        ItemIndex<QuestItem> items = state.content.items;
        for (QuestAction action : state.legalActions()) {
            String text = action.text();
            if (action instanceof QuestAction.Attack attack) {
                choices.add(BattleView.Odds.of(text, battle, Ability.ATTACK, attack.target()));
            } else if (action instanceof QuestAction.Cast cast) {
                choices.add(BattleView.Odds.of(text, battle, (QuestItem.Spell) items.get(cast.spell()), cast.target()));
            } else if (action instanceof QuestAction.Use use) {
                choices.add(
                        BattleView.Odds.of(text, battle, state.content.mechanics.ability(use.ability()), use.target()));
            } else if (action instanceof QuestAction.Drink drink
                    && items.get(drink.item()) instanceof QuestItem.Potion potion
                    && !potion.effects().isEmpty()) {
                choices.add(BattleView.Odds.of(text, battle, potion, fight.targetOf(potion)));
            }
        }
        return BattleView.of(battle, choices);
    }
}
