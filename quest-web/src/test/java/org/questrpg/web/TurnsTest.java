package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.json.Json;
import org.questrpg.core.Errand;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardBots;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;

class TurnsTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = TestServer.board(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static Match<BoardAction, BoardView> sameGameInTheLibrary() {
        return TestServer.BOARD.start(BoardSetup.of("Ann", "Bo"), Dice.seeded(TestServer.SEED));
    }

    private static void playGreedilyUntil(Party party, Match<BoardAction, BoardView> twin, BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            BoardAction action = BoardBots.greedy().choose(twin.turn());
            twin.apply(action);
            party.play(action.text());
        }
    }

    @Test
    void aWholeGameEndsAsTheLibraryEndsItAndNothingSentGivesTheDiceOrASeatAway() {
        Party party = server.party();
        Tab watcher = server.watch(party.ann());
        party.waiting().refusalOf("{'type':'act','step':0,'action':'roll'}");
        watcher.refusalOf("{'type':'act','step':9,'action':'roll'}");
        Tab rejoined = server.reopen(party.bo());
        Match<BoardAction, BoardView> twin = sameGameInTheLibrary();

        playGreedilyUntil(party, twin, () -> twin.outcome().isPresent());

        watcher.await("end");
        rejoined.await("end");
        assertThat(watcher.value("end.hash")).isEqualTo(twin.hash());
        assertThat(watcher.value("room.phase")).isEqualTo("over");
        String annsToken = party.ann().token();
        String bosToken = party.bo().token();
        for (Tab tab : List.of(party.ann(), party.bo(), watcher, rejoined)) {
            assertThat(tab.heard())
                    .doesNotContain(Long.toString(TestServer.SEED), "\"seed\"", "\"draws\"", annsToken)
                    .doesNotContainPattern("[0-9a-f]{64}");
        }
        assertThat(party.ann().heard() + watcher.heard()).doesNotContain(bosToken);
    }

    @Test
    void onlyTheHolderOfTheSeatToActMayAnswer() {
        Party party = server.party();
        Tab watcher = server.watch(party.ann());

        for (String message : List.of(
                "{'type':'act','step':0,'action':'resign'}",
                "{'type':'hint','step':0}",
                "{'type':'auto','step':0,'errand':'fight'}")) {
            assertThat(party.waiting().refusalOf(message)).startsWith("not-your-turn");
            assertThat(watcher.refusalOf(message)).startsWith("not-your-seat");
        }
        assertThat(server.watch(watcher).step()).isZero();
    }

    @Test
    void aRefusalByTheRulesHasTheEnginesCodeAndCostsNoStep() {
        Tab player = server.party().toAct();

        assertThat(player.refusalOf("{'type':'act','step':0,'action':'flee'}")).startsWith("not-now");
        assertThat(player.value("rejected.input")).isEqualTo("flee");
        player.act("  ROLL ");
        assertThat(player.step()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"roll", "buy"})
    void aDoubleClickIsAppliedOnce(String verb) {
        Party party = server.party();
        Match<BoardAction, BoardView> twin = sameGameInTheLibrary();
        Supplier<Optional<String>> offered = () -> twin.legalActions().stream()
                .map(BoardAction::text)
                .filter(text -> text.startsWith(verb))
                .findFirst();
        playGreedilyUntil(party, twin, () -> offered.get().isPresent());
        Tab player = party.toAct();
        int step = player.step();

        player.sendAct(step, offered.get().orElseThrow());
        player.sendAct(step, offered.get().orElseThrow());

        player.await("accepted");
        assertThat(Tab.refusal(player.await("rejected"))).startsWith("stale-step");
        assertThat(player.frameTypes()).containsExactly("rejected", "prompt");
        twin.apply(offered.get().orElseThrow());
        assertThat(player.step()).isEqualTo(step + 1);
        assertThat(player.value("prompt.view")).isEqualTo(Json.write(twin.view()));
    }

    @Test
    void ofTwoTabsOfOneSeatOneIsAcceptedAndTheOtherIsToldAndShownTheGame() {
        Tab first = server.party().toAct();
        List<Tab> tabs = List.of(first, server.reopen(first));

        tabs.forEach(tab -> tab.sendAct(0, "roll"));

        tabs.forEach(tab -> tab.until(() -> tab.latest("accepted") != null || tab.latest("rejected") != null));
        assertThat(tabs).extracting(tab -> tab.value("rejected.code")).containsExactlyInAnyOrder("", "stale-step");
        assertThat(tabs).extracting(Tab::step).containsExactly(1, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"SHOP", "BATTLE", "VOTE"})
    void aReloadComesBackToTheSameSeatAndTheSameChoice(BoardView.Phase phase) {
        Party party = server.party();
        Match<BoardAction, BoardView> twin = sameGameInTheLibrary();
        if (phase == BoardView.Phase.VOTE) {
            party.play("propose-end");
        } else {
            playGreedilyUntil(party, twin, () -> twin.view().phase() == phase);
        }
        Tab before = party.toAct();

        before.drop();
        Tab after = server.reopen(before);

        assertThat(after.value("prompt.view.phase")).isEqualTo(Json.name(phase));
        assertThat(after.latest("prompt")).isEqualTo(before.latest("prompt"));
        assertThat(after.latest("log").getAsJsonArray("events")).endsWith(before.latest("event"));
        after.act(after.value("prompt.legal.0"));
    }

    @Test
    void hintsAndOddsAreTheLibrarysAndAutoFinishesTheFight() {
        Party party = server.party();
        Match<BoardAction, BoardView> twin = sameGameInTheLibrary();
        assertThat(party.ann().value("prompt.errands")).isEqualTo("[]");
        playGreedilyUntil(party, twin, twin::inFight);
        Session<BoardAction, BoardView> session = new Session<>(twin, Map.of());
        Tab player = party.toAct();
        String auto = "room.seats." + twin.seat() + ".auto";

        player.send("{'type':'hint','step':" + twin.step() + "}");
        assertThat(player.await("reply").get("action").getAsString())
                .isEqualTo(session.hint().text());
        party.waiting().send("{'type':'odds','step':" + twin.step() + "}");
        assertThat(party.waiting().await("reply").get("forecast")).hasToString(Json.write(session.forecast()));

        assertThat(player.value("prompt.errands")).isEqualTo("[\"fight\"]");
        player.send("{'type':'auto','step':" + twin.step() + ",'errand':'fight'}");
        player.until(auto, true);
        player.until(auto, false);
        session.startErrand(Errand.FIGHT);
        while (session.isAutomatic()) {
            twin.apply(session.automaticAction().orElseThrow());
        }
        assertThat(player.value("prompt.view")).isEqualTo(Json.write(twin.view()));
    }

    @Test
    void theHostHandsAnAbsentPlayersSeatToABotAndThePlayerTakesItBack() {
        Party party = server.party();
        Tab ann = party.ann();
        ann.send("{'type':'set-pace','pace':'fast'}");
        assertThat(ann.refusalOf("{'type':'hand-to-bot','seat':1}")).isEqualTo("player-present: Bo is here.");
        while (party.toAct() == ann) {
            party.play(ann.value("prompt.legal.0"));
        }

        party.bo().drop();
        ann.until("room.seats.1.present", false);
        assertThat(server.watch(ann).refusalOf("{'type':'hand-to-bot','seat':1}"))
                .startsWith("not-host");
        ann.send("{'type':'hand-to-bot','seat':1}");
        ann.until("prompt.seat", 0);

        assertThat(ann.refusalOf("{'type':'take-back','seat':1}")).startsWith("not-your-seat");
        Tab bo = server.reopen(party.bo());
        assertThat(bo.value("room.seats.1.bot")).isEqualTo("greedy");
        bo.send("{'type':'take-back','seat':1}");
        bo.until("room.seats.1.bot", "");
        Party again = new Party(ann, bo);
        while (again.toAct() == ann) {
            again.play(ann.value("prompt.legal.0"));
        }
        bo.act(bo.value("prompt.legal.0"));
    }

    @Test
    void anAbsentHostsRolePassesOnAndComesBack() {
        Party party = server.party();

        party.ann().drop();
        party.bo().until("room.you.host", true);
        party.bo().send("{'type':'set-pace','pace':'slow'}");
        party.bo().until("room.pace", "slow");

        assertThat(server.reopen(party.ann()).value("room.you.host")).isEqualTo("true");
        party.bo().until("room.you.host", false);
    }

    @Test
    void aHostWhoHasOnlyJustLeftKeepsTheRole(@TempDir Path folder) throws IOException {
        ServerSettings settings = TestServer.settings(folder).withLimits(TestServer.limits(Map.of("hostGrace", 3600)));
        try (TestServer patient = new TestServer(TestServer.BOARD, settings)) {
            Party party = patient.party();

            party.ann().drop();
            party.bo().until("room.seats.0.present", false);

            assertThat(party.bo().refusalOf("{'type':'hand-to-bot','seat':0}")).startsWith("not-host");
        }
    }

    @Test
    void aResignationEndsTheGameAndARematchKeepsTheSeatsOnNewDice(@TempDir Path folder) throws IOException {
        try (TestServer unseeded = new TestServer(TestServer.BOARD, ServerSettings.local(0, folder))) {
            Party party = unseeded.party();
            Tab ann = party.ann();
            String firstRing = ann.value("prompt.view.ring");
            assertThat(ann.refusalOf("{'type':'rematch'}")).startsWith("wrong-phase");

            party.play("resign");
            assertThat(ann.value("end.ending")).isEqualTo("last-standing");
            assertThat(ann.refusalOf("{'type':'hint','step':1}")).startsWith("game-over");
            ann.send("{'type':'rematch'}");
            party.bo().until("room.phase", "lobby");
            ann.send("{'type':'start'}");

            party.bo().await("start");
            assertThat(party.bo().value("room.seats.1.yours")).isEqualTo("true");
            assertThat(party.bo().step()).isZero();
            assertThat(party.bo().value("prompt.view.ring")).isNotEqualTo(firstRing);
        }
    }
}
