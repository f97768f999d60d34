package org.questrpg.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.json.Json;
import org.questrpg.terminal.testing.Cli;
import org.questrpg.terminal.testing.Run;
import org.questrpg.web.room.Rooms;

/** The {@code serve} command, which both games share. What the server does is tested in its own module. */
class ServeTest {
    private final HttpClient http = HttpClient.newHttpClient();
    private final List<Process> servers = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void killServers() {
        servers.forEach(server -> server.destroyForcibly().onExit().join());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port 65536                              | --port takes a number from 0 to 65535
            --port -1                                 | --port takes a number from 0 to 65535
            --host [1                                 | --host takes an address of this computer
            --public-url games.example.org            | --public-url takes an address such as https://
            --public-url https://games.example.org/?a | --public-url takes an address such as https://
            """)
    void aWrongFlagIsRefusedWithWhatWouldWork(String flags, String advice) {
        Run run = Cli.of(BoardModule.INSTANCE, folder).flags("serve " + flags).run();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(advice);
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            Run run = Cli.of(BoardModule.INSTANCE, folder).run("serve", "--port", taken.getLocalPort());

            assertThat(run.status()).isOne();
            assertThat(run.err()).contains("port " + taken.getLocalPort(), "--port 0 picks a free one");
        }
    }

    @Test
    void aRoomAndItsCatalogOutliveAKill() throws IOException, InterruptedException {
        Path catalog = Files.writeString(folder.resolve("house.json"), """
                {"game": "board", "format": 1, "extends": "builtin", "name": "House rules"}""");
        BufferedReader first = serve("--catalog", catalog.toString());
        URI url = address(first);
        assertThat(first.readLine()).contains("this computer only", "--host 0.0.0.0", "--public-url");
        assertThat(first.readLine()).contains(folder.resolve("rooms/board").toString());
        Rooms.Admission made = Json.read(
                send(HttpRequest.newBuilder(url.resolve("api/rooms")).POST(HttpRequest.BodyPublishers.ofString("""
                        {"options": {}, "seats": [{"kind": "local"}, {"kind": "local"}]}"""))),
                Rooms.Admission.class);
        String save = download(url, made);
        killServers();

        BufferedReader second = serve("--public-url", "https://games.example.org/board");

        assertThat(second.readLine()).isEqualTo("Monopoly RPG is ready at https://games.example.org/board/");
        String behind = second.readLine();
        assertThat(behind).contains("The proxy reaches the server at http://127.0.0.1:");
        assertThat(download(URI.create(behind.substring(behind.indexOf("http"))), made))
                .isEqualTo(save)
                .contains("House rules");
    }

    @ParameterizedTest
    @CsvSource({"--color=never, false", "--mode=board, true", "--catalog=../examples/mods/fangs.json, true"})
    void aFlagAboutOneGameHasThePageOpenOnIt(String flag, boolean picked) throws IOException, InterruptedException {
        assertThat(send(HttpRequest.newBuilder(address(serve(flag)).resolve("api/game"))))
                .contains("\"picked\":" + picked);
    }

    private BufferedReader serve(String... flags) throws IOException {
        Stream<String> command = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                BoardMain.class.getName(),
                "serve",
                "--port=0",
                "--data=" + folder);
        Process server = new ProcessBuilder(
                        Stream.concat(command, Stream.of(flags)).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        servers.add(server);
        return server.inputReader();
    }

    private static URI address(BufferedReader output) throws IOException {
        String greeting = output.readLine();
        assertThat(greeting).startsWith("Monopoly RPG is ready at http://127.0.0.1:");
        return URI.create(greeting.substring(greeting.indexOf("http")));
    }

    private String download(URI server, Rooms.Admission room) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(server.resolve("api/rooms/" + room.room() + "/save"))
                .header("Authorization", "Bearer " + room.token()));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString()).body();
    }
}
