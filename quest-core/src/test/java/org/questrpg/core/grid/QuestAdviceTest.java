package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Forecast;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;

/** Hints and odds, which come from the search bot and from fights played on by the greedy one. */
class QuestAdviceTest {
    @Test
    void theHintIsToFinishTheMonsterThatWouldOtherwiseWin() {
        QuestPlay fight = party(hero("bram").withItems("salve")).meet("beetle");
        fight.set("heroes[0].hp", 35);
        fight.set("fight.monsters[0].hp", 1);
        fight.set("fight.monsters[0].damage", 50_000);

        assertThat(QuestBots.greedy().choose(fight.match().turn()).text()).isEqualTo("drink bram salve");
        assertThat(session(fight.match()).hint().text()).isEqualTo("attack 1");
    }

    @Test
    void theOddsOfAFightThatOneBlowDecidesAreThoseOfTheBlow() {
        QuestPlay fight = party("bram").meet("wisp");
        fight.set("fight.monsters[0].hp", 1);
        fight.set("fight.monsters[0].damage", 50_000);
        fight.set("heroes[0].agility", 0);

        Forecast odds = session(fight.match()).forecast().orElseThrow();

        assertThat(odds.win()).as("the wisp dodges 24%%").isBetween(72, 80);
        assertThat(odds).isEqualTo(new Forecast(odds.win(), 0, 100 - odds.win()));
    }

    @Test
    void thereAreNoOddsOutsideAFight() {
        assertThat(session(party("bram").match()).forecast()).isEmpty();
    }

    @Test
    void askingMovesNoDiceAndGivesTheSameAnswerAgain() {
        QuestGame game = new QuestGame(SmallQuest.CATALOG);
        var asked = game.start(QuestSetup.of("bram"), Dice.seeded(3));
        var unasked = game.start(QuestSetup.of("bram"), Dice.seeded(3));
        Session<QuestAction, QuestView> session = session(asked);

        for (int step = 0; step < 25; step++) {
            assertThat(List.of(session.hint(), session.forecast()))
                    .isEqualTo(List.of(session.hint(), session.forecast()));
            List.of(asked, unasked)
                    .forEach(match -> match.apply(QuestBots.greedy().choose(match.turn())));
        }

        assertThat(asked.history().actions()).anyMatch(action -> action.startsWith("attack"));
        assertThat(asked.hash()).isEqualTo(unasked.hash());
    }

    private static Session<QuestAction, QuestView> session(Match<QuestAction, QuestView> match) {
        return new Session<>(match, Map.of());
    }
}
