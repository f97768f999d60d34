package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.bot.Forecast;
import org.questrpg.core.bot.Session;

/** Hints and odds, which come from the search bot and from battles played on by the greedy one. */
class BoardAdviceTest {
    @Test
    void aSearchThatKnowsNothingOfTheGameFindsTheOnlyWayOut() {
        BoardPlay battle = BoardPlay.annWith("smoke-bomb", "fire-bomb").meet("golem", "golem");
        battle.set("players[0].hp", 1);

        assertThat(battle.let(Bots.search())).isEqualTo("use smoke-bomb");
    }

    @Test
    void aSearchWithTooSmallABudgetToKnowBetterFollowsItsGuide() {
        BoardPlay battle = BoardPlay.annWith("smoke-bomb").meet("golem", "golem");
        battle.set("players[0].hp", 1);

        assertThat(battle.let(Bots.search(BoardBots.attackOnly(), 10))).isEqualTo("attack 1");
    }

    @Test
    void aCertainEscapeIsForecastAsOne() {
        BoardPlay battle = BoardPlay.annWith("smoke-bomb").meet("golem");
        battle.set("players[0].hp", 1);

        assertThat(forecast(battle)).isEqualTo(new Forecast(0, 100, 0));
    }

    @Test
    void theOddsOfADuelAreThoseOfTheSeatThatIsToAct() {
        BoardPlay duel =
                table(player("Ann").withLevel(5), player("Bo").withLevel(30)).challenge(1);
        assertThat(forecast(duel)).isEqualTo(new Forecast(0, 0, 100));

        duel.type("attack");
        assertThat(forecast(duel)).isEqualTo(new Forecast(100, 0, 0));
    }

    private static Forecast forecast(BoardPlay play) {
        return new Session<>(play.match(), Map.of()).forecast().orElseThrow();
    }
}
