package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.web.TestServer.ANN;
import static org.questrpg.web.TestServer.BOT;
import static org.questrpg.web.TestServer.refusal;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a room does while a player is idle or away, and what they find afterwards. */
class AbsenceTest {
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
    void whenTheClockRunsOutABotStandsInUntilThePlayerIsBack() {
        Party party = server.party();
        Tab ann = party.ann();
        Tab bo = party.bo();
        party.playUntilTurnOf(bo);
        assertThat(ann.value("room.clock")).isEmpty();
        assertThat(bo.refusalOf("{'type':'set-clock','seconds':1}")).startsWith("not-host");
        assertThat(ann.refusalOf("{'type':'set-clock','seconds':-1}")).startsWith("bad-request: seconds");
        ann.send("{'type':'set-pace','pace':'fast'}");

        ann.send("{'type':'set-clock','seconds':1}");

        ann.until("prompt.seat", 0);
        assertThat(ann.heard()).contains("Bo is out of time.");
        assertThat(ann.value("room.millisLeft")).as("nobody is waiting for Ann").isEmpty();
        ann.send("{'type':'set-clock','seconds':600}");
        bo.until("room.clock", 600);
        bo.send("{'type':'take-back','seat':1}");
        bo.until("room.seats.1.bot", "");
        assertThat(Integer.parseInt(bo.value("room.millisLeft"))).isBetween(500_000, 600_000);
    }

    @Test
    void theClockIsStoredAndRunsOnlyWhileSomebodyWaits() throws IOException {
        Party party = server.party();
        party.ann().send("{'type':'set-clock','seconds':600}");
        party.ann().until("room.clock", 600);
        restart();

        Tab toAct = server.reopen(party.toAct());
        assertThat(toAct.value("room.clock")).isEqualTo("600");
        assertThat(server.watch(toAct).value("room.millisLeft")).isEmpty();
        assertThat(server.reopen(party.waiting()).value("room.millisLeft")).isNotEmpty();
    }

    @Test
    void theLogSaysThatAStandInVotedEvenAfterARestart() throws IOException {
        Party party = server.party();
        Tab ann = party.ann();
        party.playUntilTurnOf(ann);
        party.play("propose-end");

        party.bo().send("{'type':'hand-to-bot','seat':1}");

        ann.until(() -> ann.heard().contains("\"voted\""));
        assertThat(ann.heard()).containsOnlyOnce("A bot votes in Bo's place.");
        restart();
        assertThat(server.reopen(party.bo()).value("log"))
                .containsSubsequence("end-proposed", "A bot votes in Bo's place.", "\"voted\"");
    }

    @Test
    void aRematchKeepsTheResultAndTheSaveForWhoeverWasAway() throws IOException {
        Party party = server.party();
        Tab ann = party.ann();
        String lastSave = "api/rooms/" + ann.roomId() + "/last-save";
        party.playUntilTurnOf(ann);
        party.play("resign");
        String save = server.download(ann).body();
        assertThat(refusal(server.get(lastSave))).startsWith("409 wrong-phase");

        ann.send("{'type':'rematch'}");
        ann.send("{'type':'start'}");
        ann.await("start");
        restart();

        assertThat(server.reopen(party.bo()).value("room.lastResult")).isEqualTo("Bo won the last game.");
        assertThat(server.get(lastSave).body()).isEqualTo(save);
    }

    @Test
    void botsDoNotPlayForAWatcherAlone() throws InterruptedException {
        Tab ann = server.host(ANN, BOT);
        Tab watcher = server.watch(ann);
        ann.send("{'type':'set-pace','pace':'fast'}");
        ann.send("{'type':'hand-to-bot','seat':0}");
        ann.until("room.seats.0.bot", "greedy");

        ann.drop();
        watcher.until("room.seats.0.present", false);

        // Long enough for a dozen moves. A busy machine can only hide a fault here, and never invent one.
        Thread.sleep(500);
        assertThat(server.watch(watcher).step()).isEqualTo(watcher.step());
        server.reopen(ann).until("prompt.step", watcher.step() + 1);
    }
}
