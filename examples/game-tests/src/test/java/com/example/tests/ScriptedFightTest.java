package com.example.tests;

import org.junit.jupiter.api.Test;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestSetup.Recruit;
import org.questrpg.testkit.Scenario;

/** A scenario begins where its subject is, fixes the draws that it is about, and leaves the rest to a seed. */
class ScriptedFightTest {
    @Test
    void aShortSwordTakes48HpFromABeetle() {
        Recruit bram = Recruit.of("bram").withItems("short-sword").withHp(30);
        Scenario.of(QuestModule.INSTANCE, 1, QuestSetup.of(bram).withFight("burrow-beetle"))
                .dice(Purpose.HIT, "yes", "no")
                .play("attack")
                .expect("event hit target.id=burrow-beetle damage=48")
                .expect("no event fell")
                .expect("heroes[0].hp 35")
                .expect("refused move up")
                .expectDiceUsed();
    }

    @Test
    void aHeroWhoLosesKeepsHalfOfHisCoins() {
        Recruit bram = Recruit.of("bram").withMoney(1_000).withHp(1);
        Scenario.of(QuestModule.INSTANCE, 1, QuestSetup.of(bram).withFight("bog-wisp"))
                .dice(Purpose.HIT, "no", "yes")
                .play("attack")
                .expect("fightsLost 1")
                .expect("heroes[0].money 500");
    }
}
