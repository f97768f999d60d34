package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.REMOTE;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeping a seat, and getting it back. */
class SeatsTest {
    private static final String LAPTOP = "l".repeat(43);
    private static final String PHONE = "p".repeat(43);

    @TempDir
    Path folder;

    private TestServer server;

    @BeforeEach
    void start() throws IOException {
        server = TestServer.board(folder);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private void restart() throws IOException {
        stop();
        start();
    }

    @Test
    void everyTabOfABrowserHoldsTheSeatThatOneOfThemTakes() {
        Tab ann = server.host(ANN, REMOTE);
        Tab first = server.claim(ann, LAPTOP);
        Tab second = server.claim(ann, LAPTOP);

        first.send("{'type':'sit','seat':1,'name':'Bo'}");

        second.until("room.seats.1.yours", true);
        assertThat(second.value("room.watchers")).isEqualTo("0");
    }

    @Test
    void aSeatIsHeldEvenIfTheAnswerToSittingDownIsLost() {
        Tab ann = server.host(ANN, REMOTE);
        Tab bo = server.claim(ann, PHONE);

        bo.send("{'type':'sit','seat':1,'name':'Bo'}");
        ann.until("room.seats.1.name", "Bo");
        bo.drop();

        assertThat(server.claim(ann, PHONE).value("room.seats.1.yours")).isEqualTo("true");
    }

    @Test
    void aClaimedTokenMustBeTooLongToGuess() {
        Tab tab = new Tab(server.url(), server.host(ANN, REMOTE).roomId(), "");

        assertThat(tab.refusalOf("{'type':'hello','token':'bo','claim':true}")).startsWith("bad-request: token: ");
    }

    @Test
    void theHostReopensAnAbsentPlayersSeatInTheLobby() {
        Tab ann = server.host(ANN, REMOTE, BOT);
        Tab bo = server.seat(ann, 1, "Bo");
        assertThat(ann.refusalOf("{'type':'reopen-seat','seat':1}")).isEqualTo("player-present: Bo is here.");
        assertThat(ann.refusalOf("{'type':'reopen-seat','seat':2}")).startsWith("bot-is-playing");
        bo.drop();
        ann.until("room.seats.1.present", false);
        assertThat(server.watch(ann).refusalOf("{'type':'reopen-seat','seat':1}"))
                .startsWith("not-host");

        ann.send("{'type':'reopen-seat','seat':1}");

        ann.until("room.seats.1.kind", "open");
        assertThat(server.seat(ann, 1, "Bo").value("room.seats.1.yours")).isEqualTo("true");
    }

    private Party partyWithBosSeatReopened() {
        Party party = server.party();
        party.playUntilTurnOf(party.bo());
        party.bo().drop();
        party.ann().until("room.seats.1.present", false);
        assertThat(server.watch(party.ann()).refusalOf("{'type':'sit','seat':1}"))
                .startsWith("wrong-phase");
        party.ann().send("{'type':'reopen-seat','seat':1}");
        party.ann().until("room.seats.1.reopened", true);
        return party;
    }

    @Test
    void aSeatThatIsReopenedInPlayGoesToWhoeverSitsFirstEvenAfterARestart() throws IOException {
        Party party = partyWithBosSeatReopened();
        restart();

        Tab phone = server.claim(party.ann(), PHONE);
        phone.send("{'type':'sit','seat':1}");
        phone.until("room.seats.1.yours", true);
        phone.act(phone.value("prompt.legal.0"));

        Tab lost = server.reopen(party.bo());
        assertThat(lost.value("room.seats.1")).contains("\"Bo\"", "\"yours\":false");
        assertThat(lost.value("log")).contains("The host reopens Bo's seat", "Bo's seat is taken up");
        assertThat(lost.refusalOf("{'type':'sit','seat':1}")).startsWith("wrong-phase");
    }

    @Test
    void aReopenedSeatClosesWhenItsHolderComesBackAndNeverGivesTheHostTheDice() {
        Party party = partyWithBosSeatReopened();
        assertThat(refusal(server.download(party.ann()))).startsWith("403 dice-secret");

        assertThat(server.reopen(party.bo()).value("room.seats.1.yours")).isEqualTo("true");

        assertThat(server.watch(party.ann()).refusalOf("{'type':'sit','seat':1}"))
                .startsWith("wrong-phase");
    }

    @Test
    void aPlayerMovesTheirSeatAndTheirRoleToAnotherDeviceOnce() {
        Party party = server.party();
        String move = "{'type':'move-here','from':'" + party.ann().token() + "'}";
        assertThat(server.watch(party.ann()).refusalOf(move)).startsWith("bad-request");
        Tab phone = server.claim(party.ann(), PHONE);

        phone.send(move);

        phone.until("room.seats.0.yours", true);
        assertThat(phone.value("room.you.host")).isEqualTo("true");
        party.ann().until("room.seats.0.yours", false);
        assertThat(server.claim(phone, LAPTOP).refusalOf(move)).startsWith("not-your-seat: That link holds no seat");
    }

    @Test
    void aDeviceThatASeatMovesToKeepsTheSeatItHad() {
        Party party = server.party();

        party.bo().send("{'type':'move-here','from':'" + party.ann().token() + "'}");

        party.bo().until("room.seats.0.yours", true);
        assertThat(party.bo().value("room.seats.1.yours")).isEqualTo("true");
    }
}
