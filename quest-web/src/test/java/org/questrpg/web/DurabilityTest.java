package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.board.BoardModule;

class DurabilityTest {
    @TempDir
    Path folder;

    @TempDir
    Path afterKill;

    /** Copies the files from under a running server, which leaves them as a kill at this moment would. */
    private void copyAsIfKilled() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.copy(file, afterKill.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void aRestartBringsBackEveryRoomWithAllThatWasAcknowledged() throws IOException {
        Party party;
        Tab inLobby;
        Tab log;
        try (TestServer server = TestServer.board(folder)) {
            inLobby = server.seat(server.host(ANN, REMOTE, REMOTE), 2, "Cy");
            party = server.party();
            for (int step = 0; step < 30; step++) {
                party.play(party.ann().value("prompt.legal.0"));
            }
            log = server.watch(party.ann());
            copyAsIfKilled();
        }
        Files.writeString(afterKill.resolve(log.roomId() + ".journal"), "0badc0de {\"actio", StandardOpenOption.APPEND);

        try (TestServer server = TestServer.board(afterKill)) {
            Party back = new Party(server.reopen(party.ann()), server.reopen(party.bo()));

            assertThat(back.bo().latest("prompt")).isEqualTo(party.bo().latest("prompt"));
            assertThat(back.bo().latest("log")).isEqualTo(log.latest("log"));
            assertThat(back.toAct().refusalOf("{'type':'act','step':29,'action':'roll'}"))
                    .startsWith("stale-step");
            back.play(back.ann().value("prompt.legal.0"));
            assertThat(server.reopen(inLobby).value("room.seats.2")).contains("\"Cy\"", "\"yours\":true");
        }
    }

    @Test
    void botsAndStandInsPlayOnAfterARestart() throws IOException {
        Tab ann;
        try (TestServer server = TestServer.board(folder)) {
            ann = server.host(ANN, BOT);
            ann.send("{'type':'hand-to-bot','seat':0}");
            ann.send("{'type':'set-pace','pace':'fast'}");
            ann.until("room.pace", "fast");
        }

        try (TestServer server = TestServer.board(folder)) {
            Tab back = server.reopen(ann);
            int round = Integer.parseInt(back.value("prompt.view.round"));

            back.until("prompt.view.round", round + 2);
            assertThat(back.value("room.seats.0.bot")).isEqualTo("greedy");
        }
    }

    @Test
    void noTokenIsKeptOnTheDisk() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            Party party = server.party();

            assertThat(folder.resolve(party.ann().roomId() + ".json"))
                    .content()
                    .contains("Ann", "Bo")
                    .doesNotContain(party.ann().token(), party.bo().token());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".json", ".journal"})
    void aDamagedRoomIsLeftAsItIsAndHarmsNoOther(String ending) throws IOException {
        Tab unlucky;
        Party lucky;
        try (TestServer server = TestServer.board(folder)) {
            unlucky = server.party().ann();
            lucky = server.party();
        }
        Path file = folder.resolve(unlucky.roomId() + ending);
        byte[] whole = Files.readAllBytes(file);
        Files.writeString(file, "{damaged");

        try (TestServer server = TestServer.board(folder)) {
            assertThat(Tab.refusal(
                            server.knock(unlucky.roomId(), unlucky.token()).await("rejected")))
                    .isEqualTo("room-broken: The server cannot read or write this room just now.");
            assertThat(refusal(server.download(unlucky)))
                    .startsWith("500 room-broken")
                    .doesNotContain(folder.toString());
            server.reopen(lucky.toAct()).act("roll");
            assertThat(file).hasContent("{damaged");

            Files.write(file, whole);
            assertThat(server.reopen(unlucky).value("room.phase")).isEqualTo("playing");
        }
    }

    @Test
    void whatCannotBeWrittenIsNeverAnnounced() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            Tab ann = server.host(ANN, REMOTE);
            server.seat(ann, 1, "Bo");
            Path inTheWay = Files.createDirectory(folder.resolve(ann.roomId() + ".journal"));

            assertThat(ann.refusalOf("{'type':'start'}")).startsWith("room-broken");

            assertThat(ann.heard()).doesNotContain("playing");
            assertThat(ann.closeStatus()).isEqualTo(1013);
            Files.delete(inTheWay);
            assertThat(server.reopen(ann).value("room.phase")).isEqualTo("lobby");
        }
    }

    @Test
    void aRoomThatIsHeldUpHoldsUpNoOther() throws IOException {
        Semaphore seedsReady = new Semaphore(1);
        ServerSettings settings = TestServer.settings(folder).withSeeds(() -> {
            seedsReady.acquireUninterruptibly();
            return TestServer.SEED;
        });
        try (TestServer server = new TestServer(TestServer.BOARD, settings)) {
            Party party = server.party();
            List<Tab> stuck = new ArrayList<>();
            try {
                while (stuck.size() <= Runtime.getRuntime().availableProcessors() && stuck.size() < 20) {
                    Tab host = server.host(ANN, BOT, REMOTE);
                    host.send("{'type':'remove-seat','seat':2}");
                    host.send("{'type':'start'}");
                    host.send("{'type':'ping'}");
                    host.await("pong");
                    stuck.add(host);
                }

                party.play("roll");
            } finally {
                seedsReady.release(100);
            }
            assertThat(stuck)
                    .allSatisfy(host -> assertThat(host.await("prompt")).isNotNull());
        }
    }

    @Test
    void aRoomIsKeptForThirtyDays() throws IOException {
        Tab recent;
        Tab old;
        try (TestServer server = TestServer.board(folder)) {
            recent = server.party().ann();
            old = server.party().ann();
        }
        Files.writeString(folder.resolve("notes.json"), "not a room");
        age("notes", 40);
        age(recent.roomId(), 29);
        age(old.roomId(), 31);

        try (TestServer server = TestServer.board(folder)) {
            assertThat(server.reopen(recent).value("room.phase")).isEqualTo("playing");
            assertThat(refusal(server.download(old))).startsWith("404 no-such-room");
            assertThat(folder).isDirectoryNotContaining("glob:**/" + old.roomId() + "*");
            assertThat(folder.resolve("notes.json")).exists();
        }
    }

    private void age(String prefix, int days) throws IOException {
        try (var files = Files.newDirectoryStream(folder, prefix + "*")) {
            for (Path file : files) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
            }
        }
    }

    @Test
    void twoServersCannotShareAFolderOrAPort() throws IOException {
        try (TestServer first = TestServer.board(folder)) {
            assertThatThrownBy(() -> TestServer.board(folder)).hasMessageContainingAll("another server", "--data");
            assertThatThrownBy(() -> WebServer.start(
                            List.of(BoardModule.INSTANCE),
                            TestServer.BOARD,
                            ServerSettings.local(first.url().getPort(), afterKill)))
                    .hasMessageContainingAll("port " + first.url().getPort(), "--port 0");
        }
        TestServer.board(afterKill).close();
    }
}
