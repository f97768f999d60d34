package com.example.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** Scripted dice decide the draws that a test is about, and leave the rest to a seed. */
class ScriptedFightTest {
    private final ScriptedDice dice = Dice.scripted(1).always(Purpose.ENCOUNTER, true);
    private final Match<QuestAction, QuestView> match = new QuestGame(Catalogs.quest())
            .start(QuestSetup.of(QuestSetup.Recruit.of("bram").withMoney(1_000)), dice);

    @Test
    void aHeroWhoIsNeverHitWinsTheReward() {
        fight(true, false);

        assertEquals(1, match.view().fightsWon());
        assertEquals(1_150, match.view().heroes().get(0).money());
    }

    @Test
    void aHeroWhoNeverHitsLosesHalfOfHisCoins() {
        fight(false, true);

        assertEquals(1, match.view().fightsLost());
        assertEquals(500, match.view().heroes().get(0).money());
    }

    private void fight(boolean heroHits, boolean monsterHits) {
        while (!match.inFight()) {
            List<QuestAction> moves = match.legalActions().stream()
                    .filter(QuestAction.Move.class::isInstance)
                    .toList();
            match.apply(moves.get(match.turn().dice().index(Purpose.CHOICE, moves.size())));
        }
        while (match.inFight()) {
            dice.then(Purpose.HIT, heroHits, monsterHits);
            match.apply("attack");
        }
    }
}
