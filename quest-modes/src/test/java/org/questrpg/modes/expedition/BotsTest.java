package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.lab.Lab;

/** A few games of each bot, which guard the order of their strength. The bands are measured with the lab. */
class BotsTest {
    private static long wins(String bot, int games) {
        var game = ExpeditionModule.INSTANCE.game();
        return Lab.of(game, ExpeditionSetup.of(1), List.of(game.bot(bot)))
                .play(1, 0, games)
                .winsBySeat()
                .get(0)
                .count();
    }

    @Test
    void onlyABotThatAnswersMovesAndSpendsItsDaylightWellWinsOften() {
        assertThat(wins("greedy", 200)).isBetween(56L, 100L);
        assertThat(List.of("random", "naive", "rush", "clear-all"))
                .allSatisfy(bot -> assertThat(wins(bot, 60)).isLessThan(6));
    }

    @Test
    void searchStopsABreathThatWouldEndTheRun() {
        var run = Situation.against("marsh-drake")
                .mod("'monsters':[{'id':'marsh-drake','hp':58}]")
                .heroes("bram 'hp':9", "ilse 'hp':9,'mana':0", "cedric 'hp':9,'mana':0");
        run.dice.then(Purpose.ENCOUNTER, 1);
        var match = run.play("attack", "attack", "attack").match();
        assertThat(match.game().bot("search").choose(match.turn()).text()).isEqualTo("cast frost-needle 1");
    }
}
