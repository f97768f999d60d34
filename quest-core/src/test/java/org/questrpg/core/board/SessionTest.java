package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Errand;
import org.questrpg.core.bot.Session;

/** Seating bots and people, in the game that has several seats. */
class SessionTest {
    private final BoardPlay duel = table(
                    player("Ann").withLevel(5), player("Bo").withLevel(5).withItems("smoke-bomb"), player("Cy"))
            .challenge(1);
    private final Session<BoardAction, BoardView> session = new Session<>(duel.match(), Map.of(2, "Random"));

    @Test
    void botsChooseForTheirSeatsAndPeopleForTheRest() {
        assertThat(session.automaticAction()).isEmpty();

        session.seatBot(0, "greedy");
        assertThat(session.automaticAction()).hasValue(new BoardAction.Attack(0));
        assertThat(session.bots()).containsExactly(Map.entry(0, "greedy"), Map.entry(2, "random"));

        session.seatPerson(0);
        assertThat(session.isAutomatic()).isFalse();
        assertThat(session.bots()).containsOnlyKeys(2);
    }

    @Test
    void anUnknownSeatOrBotIsRefused() {
        assertThatThrownBy(() -> session.seatBot(3, "greedy")).hasMessage("there is no seat 3");
        assertThatThrownBy(() -> session.seatBot(-1, "greedy")).hasMessage("there is no seat -1");
        assertThatThrownBy(() -> session.seatBot(0, "gready"))
                .hasMessage("There is no bot \"gready\". Did you mean \"greedy\"?");
        assertThat(session.match().game().botNames()).containsExactly("random", "greedy", "search");
    }

    @Test
    void anErrandPlaysOneSideOfADuelAndEndsWithIt() {
        session.startErrand(Errand.FIGHT);
        assertThat(session.isAutomatic()).isTrue();

        duel.type("attack");
        assertThat(session.isAutomatic()).as("Bo's action").isFalse();
        assertThat(session.isOnErrand(0)).isTrue();

        duel.type("use smoke-bomb");
        assertThat(session.isOnErrand(0)).isFalse();
    }

    @Test
    void anErrandCanBeStoppedAndEndsWhenTheSeatChangesHands() {
        List<Runnable> ways =
                List.of(() -> session.stopErrand(0), () -> session.seatPerson(0), () -> session.seatBot(0, "random"));

        for (Runnable way : ways) {
            session.startErrand(Errand.FIGHT);
            way.run();
            assertThat(session.isOnErrand(0)).isFalse();
        }
    }

    @Test
    void onlyAFightCanBeLeftToABot() {
        assertThatThrownBy(() -> session.startErrand(Errand.MARKET))
                .hasMessage("In this game, only a fight can be left to a bot.");
    }

    @Test
    void nobodyActsOnceTheGameIsOver() {
        session.seatBot(0, "greedy");

        duel.type("propose-end", "agree", "agree");

        assertThat(session.automaticAction()).isEmpty();
        assertThatThrownBy(() -> session.startErrand(Errand.FIGHT)).hasMessage("The game is over.");
        assertThatThrownBy(() -> session.match().turn()).hasMessage("the match is over");
    }
}
