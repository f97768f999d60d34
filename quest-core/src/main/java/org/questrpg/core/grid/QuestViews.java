package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Role;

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
                state.party.stream().map(hero -> hero(hero, bag(hero))).toList(),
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

    static QuestView.HeroView hero(Hero hero, List<QuestView.BagRow> bag) {
        return new QuestView.HeroView(
                hero.who(),
                hero.heroClass(),
                hero.level(),
                hero.hp(),
                hero.fullHp(),
                hero.mana(),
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
                bag);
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
        } else if (item instanceof QuestItem.Potion potion) {
            long before = hero.value(potion.raises().get(0));
            return new QuestView.Change(before, Amounts.add(before, potion.amount()));
        }
        return new QuestView.Change(attack, FightRules.averageWorth((QuestItem.Spell) item, hero));
    }

    private static QuestView.MonsterView monster(Monster monster) {
        Monster fresh = new Monster(0, monster.template());
        return new QuestView.MonsterView(
                monster.who(),
                monster.template().kind(),
                monster.level(),
                monster.hp(),
                monster.fullHp(),
                monster.strength(),
                fresh.strength(),
                monster.defense(),
                fresh.defense(),
                monster.agility(),
                fresh.agility());
    }

    private BattleView battle(Fight fight) {
        List<BattleView.Odds> choices = new ArrayList<>();
        Hero hero = fight.actor();
        for (QuestAction action : state.legalActions()) {
            if (action instanceof QuestAction.Attack attack) {
                long worth = FightRules.attackWorth(hero.strength());
                choices.add(odds(action, hero, fight.monsters().get(attack.target()), worth, worth));
            } else if (action instanceof QuestAction.Cast cast) {
                QuestItem.Spell spell = (QuestItem.Spell) state.content.items.get(cast.spell());
                long least = FightRules.spellWorth(spell.minDamage(), hero.dexterity());
                long most = FightRules.spellWorth(spell.maxDamage(), hero.dexterity());
                choices.add(odds(action, hero, fight.monsters().get(cast.target()), least, most));
            }
        }
        List<BattleView.Threat> threats = fight.monsters().stream()
                .filter(Role::isStanding)
                .map(monster -> threat(monster, state.party.get(fight.battle().facing(monster))))
                .toList();
        return BattleView.of(fight.battle(), choices, threats);
    }

    private BattleView.Odds odds(QuestAction action, Hero hero, Monster target, long leastWorth, long mostWorth) {
        return new BattleView.Odds(
                action.text(),
                Optional.of(target.who()),
                state.content.fightRules.hitChance(hero, target),
                FightRules.damageToMonster(leastWorth, target),
                FightRules.damageToMonster(mostWorth, target));
    }

    private BattleView.Threat threat(Monster monster, Hero target) {
        long damage = FightRules.damageToHero(monster, target);
        int chance = state.content.fightRules.hitChance(monster, target);
        return new BattleView.Threat(monster.who(), target.who(), chance, damage, damage);
    }
}
