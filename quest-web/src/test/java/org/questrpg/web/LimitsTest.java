package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import com.google.common.base.Strings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.web.room.ServerLimits;

class LimitsTest {
    @TempDir
    Path folder;

    private TestServer serverWith(String limit, int figure) throws IOException {
        return new TestServer(
                TestServer.BOARD, TestServer.settings(folder).withLimits(TestServer.limits(Map.of(limit, figure))));
    }

    private TestServer proxiedServerWith(String limit, int figure) throws IOException {
        return new TestServer(
                TestServer.BOARD,
                new ServerSettings(
                                TestServer.settings(folder).address(),
                                Optional.of(URI.create("https://games.example.org/")),
                                folder)
                        .withLimits(TestServer.limits(Map.of(limit, figure))));
    }

    @Test
    void aBodyMayBeAsLargeAsItsLimitAndNoLarger() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            String largest = Strings.padEnd(TestServer.roomRequest("{}", ANN, BOT), ServerLimits.MESSAGE_BYTES, ' ');

            assertThat(server.post("api/rooms", largest).statusCode()).isEqualTo(201);
            assertThat(refusal(server.post("api/rooms", largest + " "))).startsWith("413 too-large");
            assertThat(refusal(server.post("api/uploads", " ".repeat(ServerLimits.UPLOAD_BYTES + 1))))
                    .isEqualTo("413 too-large: That is too large: the limit is 2048 KiB.");
        }
    }

    @Test
    void aMessageThatIsTooLargeEndsTheConnection() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            Tab ann = server.host(ANN, REMOTE);
            ann.send(Strings.padEnd("{'type':'ping'}", ServerLimits.MESSAGE_BYTES, ' '));
            ann.await("pong");

            ann.send(Strings.padEnd("{'type':'ping'}", ServerLimits.MESSAGE_BYTES + 1, ' '));

            assertThat(ann.closeStatus()).isEqualTo(1009);
        }
    }

    @Test
    void aConnectionMustBeginWithHello() throws IOException {
        try (TestServer server = TestServer.board(folder)) {
            Tab rude = new Tab(server.url(), server.host(ANN, REMOTE).roomId(), "");

            assertThat(rude.refusalOf("{'type':'ping'}")).isEqualTo("bad-request: The first message must be hello.");
            assertThat(rude.closeStatus()).isEqualTo(1013);
        }
    }

    @Test
    void aClientThatSendsTooFastIsDroppedAndMayComeBack() throws IOException {
        try (TestServer server = serverWith("messagesPerSecond", 1)) {
            Tab ann = server.host(ANN, REMOTE);

            for (int sent = 0; sent < 100 && ann.latest("rejected") == null; sent++) {
                ann.send("{'type':'ping'}");
                String before = ann.heard();
                ann.until(() -> !ann.heard().equals(before));
            }

            assertThat(ann.value("rejected.code")).isEqualTo("too-fast");
            assertThat(server.reopen(ann).value("room.seats.0.yours")).isEqualTo("true");
        }
    }

    @Test
    void aFullRoomTurnsWatchersAwayButNeverAPlayer() throws IOException {
        try (TestServer server = serverWith("socketsPerRoom", 2)) {
            Party party = server.party();
            party.bo().drop();
            party.ann().until("room.seats.1.present", false);
            server.watch(party.ann());

            assertThat(Tab.refusal(server.knock(party.ann().roomId(), "").await("rejected")))
                    .startsWith("room-full");
            assertThat(server.reopen(party.bo()).value("room.seats.1.yours")).isEqualTo("true");
        }
    }

    @Test
    void aPlayerGetsBackIntoAFullRoomPastTheirOwnDeadConnection() throws IOException {
        try (TestServer server = serverWith("socketsPerRoom", 2)) {
            Party party = server.party();
            party.bo().stopReading();

            assertThat(server.reopen(party.bo()).value("room.seats.1.yours")).isEqualTo("true");
            server.reopen(party.bo());
            assertThat(Tab.refusal(server.knock(party.bo().roomId(), party.bo().token())
                            .await("rejected")))
                    .startsWith("room-full");
        }
    }

    @Test
    void aPlayerWhoAnswersNoPingIsAwayWhileOneWhoSendsNothingElseStays() throws IOException {
        try (TestServer server = serverWith("pingInterval", 1)) {
            Party party = server.party();
            Tab unannounced = new Tab(server.url(), party.ann().roomId(), "");
            party.bo().stopReading();
            party.bo().send("{'type':'ping'}");

            party.ann().until("room.seats.1.present", false);

            assertThat(unannounced.ending()).succeedsWithin(TestServer.PATIENCE);
            party.ann().send("{'type':'ping'}");
            party.ann().await("pong");
        }
    }

    @Test
    void aConnectionPastTheServersLimitIsTurnedAwayUntilAnotherEnds() throws IOException {
        try (TestServer server = serverWith("sockets", 2)) {
            Party party = server.party();

            Tab third = new Tab(server.url(), party.ann().roomId(), "");
            assertThat(Tab.refusal(third.await("rejected"))).startsWith("server-full");

            party.bo().drop();
            party.ann().until("room.seats.1.present", false);
            assertThat(server.reopen(party.bo()).value("room.phase")).isEqualTo("playing");
        }
    }

    @Test
    void roomsPastTheLimitAreRefusedAfterARestartToo() throws IOException {
        try (TestServer server = serverWith("storedRooms", 1)) {
            server.host(ANN, REMOTE);
            assertThat(refusal(server.askForRoom("{}", ANN, REMOTE))).startsWith("503 server-full");
        }
        try (TestServer server = serverWith("storedRooms", 1)) {
            assertThat(refusal(server.askForRoom("{}", ANN, REMOTE))).startsWith("503 server-full");
        }
    }

    @Test
    void behindAProxyEachVisitorHasAShareOfNewRooms() throws IOException {
        try (TestServer server = proxiedServerWith("roomsPerMinute", 1)) {
            Function<String, Integer> ask = forwarded -> server.post(
                            "api/rooms", TestServer.roomRequest("{}", ANN, REMOTE), "X-Forwarded-For", forwarded)
                    .statusCode();

            assertThat(Stream.of("192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2")
                            .map(ask))
                    .containsExactly(201, 429, 201);
        }
    }

    @Test
    void behindAProxyEachVisitorHasAShareOfConnections() throws IOException {
        try (TestServer server = proxiedServerWith("socketsPerAddress", 1)) {
            Tab ann = server.host(ANN, REMOTE);

            assertThat(Tab.refusal(new Tab(server.url(), ann.roomId(), "").await("rejected")))
                    .startsWith("server-full");
            Tab other = new Tab(server.url(), ann.roomId(), "", "X-Forwarded-For", "192.0.2.2");
            other.send("{'type':'hello'}");
            other.until("room.watchers", 1);
        }
    }
}
