package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.store.SampleGames;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestView;

/** Files that a release has written. They must open for ever: never change one, and add new ones for a new format. */
class ReleasedSavesTest {
    private static final Path FOLDER = Path.of("src/test/resources/saves");

    @Test
    void theQuestInAFight() throws SaveException {
        Session<QuestAction, QuestView> session = Saves.quest().read(FOLDER.resolve("quest-1.json"));

        assertThat(session.match().inFight()).isTrue();
        assertOpensAndPlaysToItsEnd(session, 101, "e3792d17c970048a");
    }

    @Test
    void theBoardGameInAVoteDuringABattle() throws SaveException {
        Session<BoardAction, BoardView> session = Saves.board().read(FOLDER.resolve("board-1.json"));

        assertThat(session.bots()).isEqualTo(Map.of(2, "greedy"));
        assertThat(session.match().legalActions()).contains(new BoardAction.Agree());
        assertOpensAndPlaysToItsEnd(session, 102, "84357396fa242767");
    }

    @Test
    void aJournalThatWasNeverClosed() throws SaveException {
        assertOpensAndPlaysToItsEnd(Saves.board().read(FOLDER.resolve("board-1.journal")), 205, "4ba53d6677bcc4a4");
    }

    private static <A extends Action, V> void assertOpensAndPlaysToItsEnd(
            Session<A, V> session, int step, String hash) {
        Match<A, V> match = session.match();
        assertThat(match.step()).isEqualTo(step);
        assertThat(match.hash()).isEqualTo(hash);

        IntStream.range(0, match.seats()).forEach(seat -> session.seatBot(seat, "greedy"));
        assertThat(SampleGames.play(session, 100_000).match().outcome()).isPresent();
    }
}
