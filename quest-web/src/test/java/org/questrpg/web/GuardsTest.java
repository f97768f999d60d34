package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final String PUBLIC = "https://games.example.org";

    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        InetSocketAddress address = TestServer.settings(folder).address();
        server = new TestServer(
                TestServer.BOARD, new ServerSettings(address, Optional.of(URI.create(PUBLIC + ":443/board")), folder));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    /** The JDK's client would not send a {@code Host} of our choosing, or a malformed path. */
    private static String raw(String path, String host) throws IOException {
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:8080", "127.0.0.1", "[::1]:8080", "GAMES.example.org"})
    void theServerAnswersToItsOwnNames(String host) throws IOException {
        assertThat(raw("/api/game", host)).startsWith("HTTP/1.1 200");
    }

    @ParameterizedTest
    @ValueSource(strings = {"other.test", "localhost.other.test", "127.0.0.1.other.test:8080"})
    void anyOtherNameIsRefused(String host) throws IOException {
        assertThat(raw("/api/game", host)).startsWith("HTTP/1.1 403").contains("wrong-host", "--public-url");
    }

    @Test
    void itsOwnPageMayAskDirectlyOrThroughTheProxy() {
        for (String origin : List.of("http://" + server.url().getAuthority(), PUBLIC)) {
            Tab ann =
                    server.enter(server.post("api/rooms", TestServer.roomRequest("{}", ANN, REMOTE), "Origin", origin));
            Tab tab = new Tab(server.url(), ann.roomId(), "", "Origin", origin);
            tab.send("{'type':'hello'}");

            assertThat(tab.await("room").get("phase").getAsString()).isEqualTo("lobby");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://other.test", "null", "http://games.example.org", "http://127.0.0.1:1"})
    void anotherSitesPageMayNeitherPostNorConnect(String origin) {
        assertThat(refusal(server.post("api/rooms", TestServer.roomRequest("{}", ANN, BOT), "Origin", origin)))
                .startsWith("403 wrong-origin");
        assertThatThrownBy(() -> new Tab(server.url(), "aaaaaaaaaaaaaaaa", "", "Origin", origin))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refused ->
                                assertThat(refused.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void aBrowsersOfferToCompressIsDeclined() throws IOException {
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            socket.getOutputStream().write("""
                    GET /api/rooms/aaaaaaaaaaaaaaaa/socket HTTP/1.1\r
                    Host: localhost\r
                    Connection: Upgrade\r
                    Upgrade: websocket\r
                    Sec-WebSocket-Version: 13\r
                    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                    Sec-WebSocket-Extensions: permessage-deflate\r
                    \r
                    """.getBytes(StandardCharsets.US_ASCII));
            Scanner answer = new Scanner(socket.getInputStream(), StandardCharsets.US_ASCII).useDelimiter("\r\n\r\n");

            assertThat(answer.next()).startsWith("HTTP/1.1 101").doesNotContain("deflate");
        }
    }

    @Test
    void linksAreSharedUnderThePublicAddress() {
        assertThat(TestServer.json(server.get("api/game")).get("share"))
                .hasToString("{\"url\":\"" + PUBLIC + ":443/board/\",\"reach\":\"public\"}");
    }

    @Test
    void thePageComesWithAStrictPolicyThatAllowsItsImportMap() {
        HttpResponse<String> page = server.get("?room=aaaaaaaaaaaaaaaa");

        assertThat(page.body()).contains("importmap");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self' 'sha256-", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"vendor/preact.js", "vendor/hooks.js", "vendor/htm.js"})
    void theLibrariesAreServedFromHereAndOnlyOnce(String path) {
        HttpResponse<String> library = server.get(path);

        assertThat(library.body()).contains("export");
        assertThat(library.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/javascript");
        String tag = library.headers().firstValue("ETag").orElseThrow();
        assertThat(server.get(path, "If-None-Match", tag).statusCode()).isEqualTo(304);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/nothing.js",
                "/js/",
                "/js/../../WebServer.class",
                "/%zz",
                "/api/rooms/..%2F..%2Fx/save",
                "/api/rooms/x/socket"
            })
    void aWrongPathGetsARefusalWithNoExceptionInIt(String path) throws IOException {
        assertThat(raw(path, "localhost"))
                .startsWith("HTTP/1.1 4")
                .contains("{\"type\":\"rejected\"")
                .doesNotContain("Exception", "java", "etty");
    }

    @Test
    void aFailureInsideTheServerSendsNoExceptionText(@TempDir Path folder) throws IOException {
        ServerSettings failing = TestServer.settings(folder).withSeeds(() -> {
            throw new IllegalStateException("thrown by the test on purpose");
        });
        try (TestServer broken = new TestServer(TestServer.BOARD, failing)) {
            assertThat(refusal(broken.askForRoom("{}", ANN, BOT)))
                    .isEqualTo("500 server-error: The server failed. The cause is in its log.");
        }
    }
}
