package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.questrpg.content.Catalogs;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Game;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.web.room.ServerLimits;

/** A real server on a free loopback port, and the browsers that use it. JSON here is written with single quotes. */
final class TestServer implements AutoCloseable {
    static final long SEED = 7_318_450_296_184_733L;
    static final Duration PATIENCE = Duration.ofSeconds(60);
    static final BoardGame BOARD = new BoardGame(Catalogs.board());
    static final QuestGame QUEST = new QuestGame(Catalogs.quest());
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static final String ANN = "{'kind':'local','name':'Ann'}";
    static final String REMOTE = "{'kind':'remote'}";
    static final String BOT = "{'kind':'bot','bot':'greedy'}";

    private final WebServer server;

    TestServer(Game<?, ?, ?> game, ServerSettings settings) throws IOException {
        this(List.of(game.id().equals(BOARD.id()) ? BoardModule.INSTANCE : QuestModule.INSTANCE), game, settings);
    }

    TestServer(List<GameModule<?, ?, ?, ?>> modules, Game<?, ?, ?> game, ServerSettings settings) throws IOException {
        server = WebServer.start(modules, game, settings);
    }

    static TestServer board(Path folder) throws IOException {
        return new TestServer(BOARD, settings(folder));
    }

    /** Known dice, no pause before the host's role passes, and a rate that a test cannot reach. */
    static ServerSettings settings(Path folder) {
        return ServerSettings.local(0, folder).withSeeds(() -> SEED).withLimits(limits(Map.of()));
    }

    /** The tests' limits, with some changed by name. */
    static ServerLimits limits(Map<String, Integer> changed) {
        return new ServerLimits(
                changed.getOrDefault("openRooms", 100),
                changed.getOrDefault("storedRooms", 100),
                changed.getOrDefault("socketsPerRoom", 100),
                changed.getOrDefault("socketsPerAddress", 100),
                changed.getOrDefault("sockets", 100),
                changed.getOrDefault("messagesPerSecond", 100_000),
                changed.getOrDefault("roomsPerMinute", 100),
                Duration.ofSeconds(changed.getOrDefault("hostGrace", 0)),
                Duration.ofHours(1),
                Duration.ofSeconds(changed.getOrDefault("pingInterval", 3600)));
    }

    URI url() {
        return server.url();
    }

    HttpResponse<String> get(String path, String... headers) {
        return send(HttpRequest.newBuilder(url().resolve(path)), headers);
    }

    HttpResponse<String> post(String path, String body, String... headers) {
        return send(
                HttpRequest.newBuilder(url().resolve(path)).POST(HttpRequest.BodyPublishers.ofString(body)), headers);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request, String... headers) {
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.sendAsync(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    HttpResponse<String> askForRoom(String options, String... seats) {
        return post("api/rooms", roomRequest(options, seats));
    }

    static String roomRequest(String options, String... seats) {
        return ("{'options':" + options + ",'seats':[" + String.join(",", seats) + "]}").replace('\'', '"');
    }

    /** Makes a board room, and gives its maker's tab. */
    Tab host(String... seats) {
        return enter(askForRoom("{}", seats));
    }

    Tab enter(HttpResponse<String> made) {
        assertThat(made.statusCode()).as(made.body()).isEqualTo(201);
        JsonObject admission = json(made);
        return join(admission.get("room").getAsString(), admission.get("token").getAsString());
    }

    /** Opens a room's link with a token, which may be empty, and waits to be let in. */
    Tab join(String room, String token) {
        Tab tab = knock(room, token);
        tab.await("room");
        return tab;
    }

    Tab knock(String room, String token) {
        Tab tab = new Tab(url(), room, token);
        tab.send(token.isEmpty() ? "{'type':'hello'}" : "{'type':'hello','token':'" + token + "'}");
        return tab;
    }

    /** Joins as the page does, with a token that the browser has drawn itself. */
    Tab claim(Tab other, String token) {
        Tab tab = new Tab(url(), other.roomId(), token);
        tab.send("{'type':'hello','token':'" + token + "','claim':true}");
        tab.await("room");
        return tab;
    }

    /** Opens the same room with the same token, and asks for scenes. */
    Tab forScenes(Tab other) {
        Tab tab = new Tab(url(), other.roomId(), other.token());
        tab.send("{'type':'hello','token':'" + other.token() + "','scenes':true}");
        tab.await("room");
        return tab;
    }

    Tab watch(Tab other) {
        return join(other.roomId(), "");
    }

    /** Opens the same room with the same token. */
    Tab reopen(Tab tab) {
        return join(tab.roomId(), tab.token());
    }

    Tab seat(Tab host, int seat, String name) {
        Tab guest = watch(host);
        guest.send("{'type':'sit','seat':" + seat + ",'name':'" + name + "'}");
        guest.await("token");
        return guest;
    }

    /** Ann and Bo, each at a screen of their own, in a game that has started. */
    Party party() {
        Tab ann = host(ANN, REMOTE);
        Tab bo = seat(ann, 1, "Bo");
        ann.send("{'type':'start'}");
        ann.await("prompt");
        bo.await("prompt");
        return new Party(ann, bo);
    }

    HttpResponse<String> download(Tab tab) {
        String path = "api/rooms/" + tab.roomId() + "/save";
        return tab.token().isEmpty() ? get(path) : get(path, "Authorization", "Bearer " + tab.token());
    }

    static JsonObject json(HttpResponse<String> response) {
        return JsonParser.parseString(response.body()).getAsJsonObject();
    }

    /** A refusal as its status, code and reason. */
    static String refusal(HttpResponse<String> response) {
        return response.statusCode() + " " + Tab.refusal(json(response));
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
