package org.questrpg.core.grid;

import com.google.common.math.LongMath;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.progression.ProgressEvent;

/** The party against some monsters: who they are, and what the end brings. */
record Fight(Battle battle, List<Monster> monsters) {
    /** As many monsters as heroes, of the highest hero's level (Q18). */
    static Fight start(QuestState state, Stage stage) {
        return against(state.content.bestiary.draw(state.party.size(), state.topLevel(), stage.dice()), state, stage);
    }

    static Fight against(List<Monster> monsters, QuestState state, Stage stage) {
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

    /** Nobody picks a potion's target: its ally is the one who drinks it, and its foe is the one that hero faces. */
    int targetOf(QuestItem.Potion potion) {
        return switch (potion.pick()) {
            case FOE -> battle.facing(actor());
            case ALLY -> actor().who().index();
            case NOBODY -> Battle.NO_TARGET;
        };
    }

    /** After a win, the standing gain coins and experience, and the fainted rise at half HP with nothing (Q28). */
    void reward(List<Hero> party, QuestRules rules, Stage stage) {
        long monsterLevels = 0;
        for (int i = 0; i < monsters.size(); i++) {
            monsterLevels += monsters.get(i).level();
        }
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

    /** A fight that was called off costs and gives nothing, and the fainted rise as after a win. */
    static void reviveFainted(List<Hero> party, Stage stage) {
        party.stream().filter(hero -> !hero.isStanding()).forEach(hero -> revive(hero, hero.fullHp() / 2, stage));
    }

    /** After a loss, each hero loses half their coins, and rises with full HP for each loss in a row (Q29). */
    static void punish(List<Hero> party, int lossesInARow, Stage stage) {
        for (Hero hero : party) {
            long lost = hero.wallet().forfeitHalf();
            stage.announce(() ->
                    new QuestEvent.CoinsLost(hero.who(), lost, hero.wallet().balance()));
            revive(hero, LongMath.saturatedMultiply(hero.fullHp(), lossesInARow), stage);
        }
    }

    private static void revive(Hero hero, long hp, Stage stage) {
        hero.setHp(Math.max(1, hp));
        stage.headline(() -> new QuestEvent.Revived(hero.who(), hero.hp()));
    }
}
