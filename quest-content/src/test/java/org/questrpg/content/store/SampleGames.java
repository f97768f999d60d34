package org.questrpg.content.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.questrpg.content.Catalogs;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.History;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestView;

/** Games for the tests of saves to store. */
public final class SampleGames {
    private SampleGames() {}

    /** A party of three, played by a bot. */
    public static Session<QuestAction, QuestView> quest(long seed, String bot) {
        QuestGame game = new QuestGame(Catalogs.quest());
        return new Session<>(game.start(game.defaultParty(), Dice.seeded(seed)), Map.of(0, bot));
    }

    /** One player for each bot. */
    public static Session<BoardAction, BoardView> board(long seed, String... bots) {
        String[] names =
                List.of("Ann", "Bo", "Zoë", "美咲").subList(0, bots.length).toArray(String[]::new);
        Session<BoardAction, BoardView> session =
                new Session<>(new BoardGame(Catalogs.board()).start(BoardSetup.of(names), Dice.seeded(seed)), Map.of());
        for (int seat = 0; seat < bots.length; seat++) {
            session.seatBot(seat, bots[seat]);
        }
        return session;
    }

    /** Lets the bots play that many more actions, or to the end. */
    public static <A extends Action, V> Session<A, V> play(Session<A, V> session, int actions) {
        for (int played = 0; played < actions && session.match().outcome().isEmpty(); played++) {
            session.match().apply(session.automaticAction().orElseThrow());
        }
        return session;
    }

    /** Lets the bots play until something is so. */
    public static <A extends Action, V> Session<A, V> playUntil(Session<A, V> session, Predicate<Match<A, V>> goal) {
        while (!goal.test(session.match())) {
            session.match().apply(session.automaticAction().orElseThrow());
        }
        return session;
    }

    /** A game of hours, at the start of its play but with a made-up history of actions that all have one length. */
    static Session<QuestAction, QuestView> withPast(int actions, int actionLength) {
        QuestGame game = new QuestGame(Catalogs.quest());
        SavedGame<QuestAction, QuestView> start = SavedGame.of(
                new Session<>(game.start(game.defaultParty().withGoalLevel(100), Dice.seeded(1)), Map.of(0, "greedy")));
        History past = new History(
                Collections.nCopies(actions, "x".repeat(actionLength)),
                Collections.nCopies(
                        actions / History.HASH_INTERVAL, start.position().hash()));
        return start.at(past, start.position()).resume();
    }

    /** An edited save, with a checksum to match. */
    static byte[] forge(JsonObject save) {
        save.addProperty(Checksum.KEY, Checksum.of(save.asMap()));
        return Json.write(save).getBytes(StandardCharsets.UTF_8);
    }

    /** Asserts that nothing tells two sessions apart: state, dice, bots or history. */
    public static void assertSameGame(Session<?, ?> actual, Session<?, ?> expected) {
        assertThat(Position.of(actual)).isEqualTo(Position.of(expected));
        assertThat(actual.match().history()).isEqualTo(expected.match().history());
        assertThat(actual.match().view()).isEqualTo(expected.match().view());
        assertThat(actual.match().outcome()).isEqualTo(expected.match().outcome());
    }
}
