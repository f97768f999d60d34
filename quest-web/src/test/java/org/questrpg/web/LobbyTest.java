package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = TestServer.board(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void aRoomWithNoRemoteSeatStartsAtOnce() {
        Tab ann = server.host(ANN, "{'kind':'local'}");

        assertThat(ann.frameTypes()).containsExactly("room", "catalog", "start", "log", "prompt");
        assertThat(ann.value("room.phase")).isEqualTo("playing");
    }

    @Test
    void aFriendSitsDownAndTheHostStarts() {
        Tab ann = server.enter(server.askForRoom("{'layout':'classic'}", ANN, REMOTE));
        assertThat(ann.refusalOf("{'type':'start'}")).startsWith("seats-open");

        Tab bo = server.seat(ann, 1, "  Bo ");
        assertThat(bo.frameTypes()).containsExactly("token", "room");
        assertThat(bo.value("room.seats.1")).isEqualTo("""
                        {"name":"Bo","kind":"person","yours":true,"host":false,"present":true,"auto":false}""");
        ann.send("{'type':'start'}");

        bo.await("start");
        assertThat(bo.frameTypes()).containsExactly("room", "catalog", "start", "log", "prompt");
        assertThat(bo.value("start.setup.players.1.name")).isEqualTo("Bo");
        assertThat(bo.value("start.setup.layout")).isEqualTo("classic");
        assertThat(bo.refusalOf("{'type':'stand','seat':1}")).startsWith("wrong-phase");
    }

    @Test
    void theLinkAloneGivesNoTakenSeat() {
        Tab ann = server.host(ANN, BOT, REMOTE);
        Tab stranger = server.join(ann.roomId(), server.host(ANN, REMOTE).token());

        assertThat(stranger.value("room.watchers")).isEqualTo("1");
        assertThat(stranger.refusalOf("{'type':'sit','seat':0}")).startsWith("seat-taken");
        assertThat(stranger.refusalOf("{'type':'sit','seat':1}")).startsWith("seat-taken");
        assertThat(stranger.refusalOf("{'type':'stand','seat':0}")).startsWith("not-your-seat");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'start'}",
                "{'type':'set-seat','seat':0,'to':{'kind':'local'}}",
                "{'type':'remove-seat','seat':0}",
                "{'type':'set-options','options':{}}",
                "{'type':'set-pace','pace':'fast'}",
                "{'type':'rematch'}"
            })
    void onlyTheHostArrangesTheRoom(String message) {
        Tab bo = server.seat(server.host(ANN, REMOTE, BOT), 1, "Bo");

        assertThat(bo.refusalOf(message)).isEqualTo("not-host: Only the host can do that.");
    }

    @Test
    void theHostAddsChangesAndRemovesSeatsWithinTheGamesRange() {
        Tab ann = server.host(ANN, REMOTE);
        assertThat(ann.refusalOf("{'type':'remove-seat','seat':1}"))
                .isEqualTo("bad-request: This game has 2 to 4 seats, not 1.");

        ann.send("{'type':'set-seat','seat':2,'to':" + BOT + "}");
        ann.send("{'type':'set-seat','seat':3,'to':" + BOT + "}");
        assertThat(ann.refusalOf("{'type':'set-seat','seat':4,'to':" + BOT + "}"))
                .endsWith("not 5.");
        ann.send("{'type':'remove-seat','seat':1}");
        ann.send("{'type':'set-options','options':{'layout':'classic'}}");

        ann.until("room.options.layout", "classic");
        assertThat(List.of(ann.value("room.seats.1.name"), ann.value("room.seats.2.name"), ann.value("room.seats.3")))
                .containsExactly("Greedy bot", "Greedy bot 2", "");
    }

    @Test
    void standingUpOpensTheSeatAndKeepsTheToken() {
        Tab bo = server.seat(server.host(ANN, REMOTE, REMOTE), 1, "Bo");

        bo.send("{'type':'stand','seat':1}");
        bo.send("{'type':'sit','seat':2,'name':'Bo'}");

        bo.until("room.seats.2.yours", true);
        assertThat(bo.value("room.seats.1.kind")).isEqualTo("open");
        assertThat(server.reopen(bo).value("room.seats.2.yours")).isEqualTo("true");
    }

    @Test
    void aMadeUpNameNeverClashesWithAChosenOne() {
        Tab host = server.host(REMOTE, "{'kind':'local','name':'player 1'}");

        assertThat(host.value("room.seats.0.name")).isEqualTo("Player 2");
    }

    @Test
    void aNameInAngleBracketsStaysAsItWasTyped() {
        Tab guest = server.seat(server.host(ANN, REMOTE), 1, "<b>Ann</b>");

        assertThat(guest.value("room.seats.1.name")).isEqualTo("<b>Ann</b>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'sit','seat':1,'name':'ANN'}          | Two players are called "ANN"
            {'type':'sit','seat':1,'name':' '}            | A name cannot be empty.
            {'type':'sit','seat':1,'name':'B\\u001b[2Jo'} | A name cannot hold a control character
            {'type':'sit','seat':-1}                      | There is no seat -1: the seats are 0 to 1.
            {'type':'sit','seat':2}                       | There is no seat 2
            {'type':'sit','seat':2147483648}              | seat: expected a whole number
            {'type':'sit','seat':'1'}                     | seat: expected a whole number
            {'type':'sit','seat':1,'nmae':'Bo'}           | nmae: unknown key
            {'type':'dance'}                              | type: There is no type
            {'type':'hello'}                              | This connection has said hello already.
            []                                            | expected an object
            {'type':                                      | line 1
            """)
    void aBadMessageIsRefusedWithItsCauseAndTheConnectionGoesOn(String message, String reason) {
        Tab guest = server.watch(server.host(ANN, REMOTE));

        assertThat(guest.refusalOf(message)).startsWith("bad-request: ").contains(reason);

        guest.send("{'type':'sit','seat':1}");
        guest.until("room.seats.1.yours", true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                 | {'kind':'local'}                               | This game has 2 to 4 seats, not 1.
            {}                 | {'kind':'local'},{'kind':'bot'}                | random, greedy, search
            {}                 | {'kind':'local'},{'kind':'bot','bot':'clever'} | random, greedy, search
            {'layout':'round'} | {'kind':'local'},{'kind':'local'}              | options.layout: expected one of
            {'seed':1}         | {'kind':'local'},{'kind':'local'}              | options.seed: unknown key
            """)
    void aBadRequestForARoomIsRefused(String options, String seats, String reason) {
        assertThat(refusal(server.askForRoom(options, seats)))
                .startsWith("400 bad-request: ")
                .contains(reason);
    }

    @Test
    void aLinkToNoRoomEndsTheConnectionForGood() {
        Tab lost = server.knock("aaaaaaaaaaaaaaaa", "");

        assertThat(Tab.refusal(lost.await("rejected"))).startsWith("no-such-room");
        assertThat(lost.closeStatus()).isEqualTo(4000);
    }
}
