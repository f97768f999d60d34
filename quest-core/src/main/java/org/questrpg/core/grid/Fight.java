package org.questrpg.core.grid;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.progression.ProgressEvent;

/** The party against some monsters: what a hero can aim at them, and what the end brings. */
record Fight(Battle battle, List<Monster> monsters) {
    /** As many monsters as heroes, of the highest hero's level (Q18). */
    static Fight start(QuestState state, Stage stage) {
        List<Monster> monsters = state.content.bestiary.draw(state.party.size(), state.topLevel(), stage.dice());
        return new Fight(Battle.start(state.content.fightRules, state.party, monsters, stage), monsters);
    }

    Fight copy(List<Hero> partyCopy) {
        List<Monster> copies = Copies.of(monsters, Monster::new);
        return new Fight(battle.copy(partyCopy, copies), copies);
    }

    /** The hero who must choose. */
    Hero actor() {
        return (Hero) battle.actor();
    }

    /** Q22 to Q24. */
    void cast(QuestItem.Spell spell, Monster target, Stage stage) {
        Hero caster = actor();
        caster.spendMana(spell.mana());
        stage.announce(() -> new QuestEvent.SpellCast(
                caster.who(), spell.id(), spell.name(), spell.element(), target.who(), caster.mana()));
        if (battle.rollToHit(target, stage)) {
            int base = stage.dice().between(Purpose.DAMAGE, spell.minDamage(), spell.maxDamage());
            battle.hit(
                    target, FightRules.damageToMonster(FightRules.spellWorth(base, caster.dexterity()), target), stage);
            if (target.isStanding()) {
                target.weaken(spell.element(), stage);
            }
        }
    }

    /** Q28. */
    void reward(List<Hero> party, QuestRules rules, Stage stage) {
        long monsterLevels = (long) monsters.size() * monsters.get(0).level();
        long coins = rules.victoryCoins() + rules.bountyPerLevel() * monsterLevels;
        for (Hero hero : party) {
            if (hero.isStanding()) {
                hero.wallet().earn(coins);
                stage.announce(() -> new ProgressEvent.Rewarded(hero.who(), coins, rules.victoryExperience()));
                hero.experience().gain(hero, rules.victoryExperience(), stage);
            } else {
                revive(hero, hero.fullHp() / 2, stage);
            }
        }
    }

    /** Q29. */
    static void punish(List<Hero> party, int lossesInARow, Stage stage) {
        for (Hero hero : party) {
            long lost = hero.wallet().forfeitHalf();
            stage.announce(() ->
                    new QuestEvent.CoinsLost(hero.who(), lost, hero.wallet().balance()));
            revive(hero, hero.fullHp() * lossesInARow, stage);
        }
    }

    private static void revive(Hero hero, long hp, Stage stage) {
        hero.setHp(hp);
        stage.headline(() -> new QuestEvent.Revived(hero.who(), hero.hp()));
    }
}
