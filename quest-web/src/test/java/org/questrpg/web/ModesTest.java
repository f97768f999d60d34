package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.example.pebbles.PebblesModule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Game;

/** A server with several games, one of which is an outsider's. */
class ModesTest {
    private static final PebblesModule PEBBLES = new PebblesModule();
    private static final List<GameModule<?, ?, ?, ?>> MODULES =
            List.of(BoardModule.INSTANCE, QuestModule.INSTANCE, PEBBLES);
    private static final String BO = "{'kind':'local','name':'Bo'}";

    @TempDir
    Path folder;

    private TestServer serve(Game<?, ?, ?> usual) throws IOException {
        return new TestServer(MODULES, usual, TestServer.settings(folder));
    }

    private static HttpResponse<String> ask(TestServer server, String mode, String options, String... seats) {
        return server.post(
                "api/rooms",
                "{\"mode\":\"" + mode + "\","
                        + TestServer.roomRequest(options, seats).substring(1));
    }

    @Test
    void theDefaultComesFirstAndHasTheServersCatalog() throws IOException {
        try (TestServer server = serve(PEBBLES.game(new PebblesModule.Rules(4)))) {
            JsonObject game = TestServer.json(server.get("api/game"));

            assertThat(game.get("game").getAsString()).isEqualTo("pebbles");
            assertThat(game.getAsJsonArray("modes"))
                    .extracting(mode -> mode.getAsJsonObject().get("id").getAsString())
                    .containsExactly("pebbles", "board", "quest");
            assertThat(game.getAsJsonArray("modes").get(0).toString())
                    .contains(
                            "\"title\":\"Pebbles\"",
                            "{\"type\":\"seats\",\"key\":\"players\",\"label\":\"Players\",\"min\":2,\"max\":2}",
                            "\"art\":[\"modes/pebbles/pebbles.svg\"],\"styles\":[\"modes/pebbles/pebbles.css\"]");
            server.host(ANN, BO).act("take 4");
        }
    }

    @Test
    void onlyTheFilesThatAModuleListsAreServed() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            HttpResponse<String> art = server.get("modes/pebbles/pebbles.svg");

            assertThat(art.body()).contains("<symbol id=\"pebble\"");
            assertThat(art.headers().firstValue("Content-Type").orElseThrow()).startsWith("image/svg+xml");
            assertThat(server.get("modes/pebbles/pebbles.css").body()).contains(".pebbles");
            assertThat(List.of("modes/pebbles/unlisted.css", "modes/pebbles/pebbles.json", "modes/board/pebbles.svg"))
                    .allSatisfy(
                            path -> assertThat(server.get(path).statusCode()).isEqualTo(404));
        }
    }

    @ParameterizedTest
    @CsvSource({"gone.svg, not a resource", "../pebbles/pebbles.svg, not a name", "pebbles.css, not a name"})
    void aModuleWithABadFileIsReportedAtTheStart(String name, String cause) {
        PebblesModule broken = new PebblesModule() {
            @Override
            public List<String> art() {
                return List.of(name);
            }
        };

        assertThatThrownBy(() -> WebServer.start(List.of(broken), PEBBLES.load(List.of()), TestServer.settings(folder)))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("Pebbles", name, cause);
    }

    @Test
    void anOutsidersGameIsPlayedFromItsScenesAndAStandInFinishesIt() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            Tab ann = server.forScenes(server.enter(ask(server, "pebbles", "{'heap':3}", ANN, BO)));

            ann.act(ann.value("prompt.scene.choices.1.action"));
            ann.send("{'type':'hand-to-bot','seat':1}");

            assertThat(ann.await("end").get("winners")).hasToString("[1]");
            assertThat(ann.value("prompt.scene.heading.kind")).isEqualTo("over");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pebles  | {}                    | Did you mean "pebbles"?
            pebbles | {'heap':10}           | options.heap: expected a whole number from 1 to 9
            pebbles | {'heap':'many'}       | options.heap: expected a whole number
            pebbles | {'heep':3}            | options.heep: unknown key. Did you mean "heap"?
            pebbles | {'players':['A','B']} | options.players: unknown key
            quest   | {}                    | This game has one seat, not 2.
            """)
    void whatTheFieldsDoNotAllowIsRefused(String mode, String options, String reason) throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            assertThat(refusal(ask(server, mode, options, ANN, BO)))
                    .startsWith("400 bad-request: ")
                    .contains(reason);
        }
    }

    @Test
    void theHostChangesTheGameAndPeopleAreTheLastToLoseTheirSeats() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            Tab ann = server.host(BOT, REMOTE, ANN, REMOTE);
            Tab bo = server.seat(ann, 3, "Bo");
            assertThat(bo.refusalOf("{'type':'set-options','mode':'quest','options':{}}"))
                    .startsWith("not-host");

            ann.send("{'type':'set-options','mode':'pebbles','options':{}}");
            bo.until("room.mode", "pebbles");
            assertThat(List.of(bo.value("room.seats.0.name"), bo.value("room.seats.1.name"), bo.value("room.seats.2")))
                    .containsExactly("Ann", "Bo", "");

            ann.send("{'type':'set-options','mode':'quest','options':{}}");
            bo.until("room.watchers", 1);
            ann.send("{'type':'set-options','mode':'board','options':{}}");
            bo.until("room.seats.1.kind", "open");
            ann.send("{'type':'set-options','mode':'quest','options':{}}");
            ann.send("{'type':'set-options','options':{'goalLevel':4}}");
            ann.send("{'type':'start'}");
            bo.await("start");
            assertThat(bo.value("prompt.view.goalLevel")).isEqualTo("4");
        }
    }

    @Test
    void anUploadNamesItsOwnGame() throws IOException {
        try (TestServer server = serve(TestServer.BOARD)) {
            Tab first = server.enter(ask(server, "pebbles", "{'heap':7}", ANN, BO));
            first.act("take 2");
            HttpResponse<String> save = server.download(first);
            assertThat(save.headers().firstValue("Content-Disposition").orElseThrow())
                    .contains("pebbles-save.json");

            Tab again = server.enter(server.post("api/uploads", save.body()));
            again.send("{'type':'start'}");
            again.await("prompt");

            assertThat(List.of(
                            again.value("room.mode"),
                            again.value("room.options"),
                            again.value("room.seats.1.name"),
                            again.value("prompt.view.heap")))
                    .containsExactly("pebbles", "{\"heap\":7}", "Bo", "5");
        }
    }

    @Test
    void aRoomKeepsItsGameWhateverTheServerOffersLater() throws IOException {
        Tab ann;
        try (TestServer server = serve(TestServer.BOARD)) {
            ann = server.enter(ask(server, "pebbles", "{}", ANN, BO));
            ann.act("take 1");
        }
        try (TestServer without = TestServer.board(folder)) {
            assertThat(Tab.refusal(without.knock(ann.roomId(), ann.token()).await("rejected")))
                    .isEqualTo("room-broken: This server no longer has the game \"pebbles\".");
        }
        try (TestServer server = serve(TestServer.QUEST)) {
            assertThat(server.reopen(ann).value("prompt.view.heap")).isEqualTo("4");
        }
    }
}
