package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.questrpg.content.store.SampleGames.assertSameGame;
import static org.questrpg.content.store.SampleGames.board;
import static org.questrpg.content.store.SampleGames.play;
import static org.questrpg.content.store.SampleGames.playUntil;
import static org.questrpg.content.store.SampleGames.quest;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

class SavesTest {
    @TempDir
    Path folder;

    @Test
    void savingAndLoadingAfterEveryActionGivesTheSameGame() throws SaveException {
        Session<QuestAction, QuestView> session = quest(3, "greedy");
        for (int action = 0; action < 110; action++) {
            session = reloaded(Saves.quest(), play(session, 1));
        }
        assertSameGame(session, play(quest(3, "greedy"), 110));
    }

    @Test
    void reloadingFiveTimesBeforeOneRollGivesTheSameRollFiveTimes() throws SaveException {
        Session<BoardAction, BoardView> unsaved = playUntil(
                board(5, "greedy", "greedy"),
                match -> match.step() > 20 && match.legalActions().contains(new BoardAction.Roll()));
        Path file = folder.resolve("before the roll.json");
        Saves.board().write(unsaved, file);
        List<Event> roll = eventsOf(unsaved.match(), "roll");

        assertThat(roll).isNotEmpty();
        for (int reload = 0; reload < 5; reload++) {
            assertThat(eventsOf(Saves.board().read(file).match(), "roll")).isEqualTo(roll);
        }
    }

    @Test
    void aVoteInAFightIsResumed() throws SaveException {
        Session<BoardAction, BoardView> session = playUntil(board(5, "greedy", "greedy", "random"), Match::inFight);
        session.match().apply("propose-end");
        session.match().apply("agree");

        Session<BoardAction, BoardView> resumed = reloaded(Saves.board(), session);
        assertSameGame(resumed, session);
        resumed.match().apply("agree");

        assertThat(resumed.match().outcome()).isPresent();
        assertSameGame(reloaded(Saves.board(), resumed), resumed);
    }

    @Test
    void aSaveOpensWithItsOwnCatalogWhenTheFileHasGone() throws IOException {
        Path mod = Files.writeString(
                folder.resolve("mod.json"),
                Catalogs.questFormat().toJson(Catalogs.quest()).replace("short-sword", "old-sword"));
        QuestSetup setup = QuestSetup.of(QuestSetup.Recruit.of("bram").withItems("old-sword"));
        Match<QuestAction, QuestView> match = new QuestGame(Catalogs.quest(mod)).start(setup, Dice.seeded(1));
        Files.delete(mod);

        Match<QuestAction, QuestView> resumed =
                reloaded(Saves.quest(), new Session<>(match, Map.of())).match();

        assertThat(resumed.view()).isEqualTo(match.view());
        assertThat(resumed.view().toString()).contains("old-sword");
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -1, 0, (1L << 53) + 1, Long.MAX_VALUE})
    void anySeedIsKeptExactly(long seed) throws SaveException {
        assertSameGame(
                play(reloaded(Saves.quest(), play(quest(seed, "random"), 10)), 50), play(quest(seed, "random"), 60));
    }

    @Test
    void theSameGameAlwaysGivesTheSameBytes() throws SaveException {
        String json = Saves.board().toJson(play(board(2, "greedy", "random", "greedy", "random"), 150));

        assertThat(Saves.board().toJson(Saves.board().fromJson(json))).isEqualTo(json);
    }

    @Test
    void anEditorMayChangeTheLayout() throws SaveException {
        Session<BoardAction, BoardView> session = play(board(2, "greedy", "random", "greedy"), 120);
        String json = Saves.board().toJson(session);
        Map<String, JsonElement> sorted =
                new TreeMap<>(Document.parse(json).object().asMap());

        for (String same : List.of(
                "\uFEFF" + json.replace("\n", "\r\n"),
                Json.write(sorted),
                json.replace("Zoë", "Zo\\u00eb"),
                json.replace("\"level\": 1,", "\"level\": 1.0,"))) {
            assertThat(same).isNotEqualTo(json);
            assertSameGame(Saves.board().fromJson(same), session);
        }
    }

    @Test
    void onlyARecordedMatchOnSeededDiceCanBeSaved() {
        QuestGame game = new QuestGame(Catalogs.quest());
        Match<QuestAction, QuestView> unseeded = game.start(game.defaultParty(), Dice.from(new SplittableRandom(1)));
        Match<QuestAction, QuestView> fork = quest(1, "greedy").match().fork(Dice.seeded(2));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Saves.quest().toJson(new Session<>(unseeded, Map.of())))
                .withMessageContaining("seeded dice");
        assertThatIllegalStateException()
                .isThrownBy(() -> Saves.quest().toJson(new Session<>(fork, Map.of())))
                .withMessageContaining("no history");
    }

    @Test
    void aSaveNamesTheReleaseThatIsBeingBuilt() throws IOException {
        JsonObject save =
                Document.parse(Saves.quest().toJson(quest(1, "greedy"))).object();

        assertThat(Files.readString(Path.of("pom.xml")))
                .contains("<version>" + save.get("engine").getAsString() + "</version>");
    }

    private static <A extends Action, V> Session<A, V> reloaded(Saves<A, V> saves, Session<A, V> session)
            throws SaveException {
        return saves.fromJson(saves.toJson(session));
    }

    private static List<Event> eventsOf(Match<?, ?> match, String action) {
        List<Event> events = new ArrayList<>();
        match.onEvent(events::add);
        match.apply(action);
        return events;
    }
}
