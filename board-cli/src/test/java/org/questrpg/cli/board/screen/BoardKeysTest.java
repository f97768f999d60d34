package org.questrpg.cli.board.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.GameModule;
import org.questrpg.content.Saves;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.store.Replay;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.modes.tycoon.TycoonModule;
import org.questrpg.terminal.screen.FullScreen;
import org.questrpg.terminal.screen.SceneViewer;
import org.questrpg.terminal.screen.tty.Ascii;
import org.questrpg.terminal.testing.FakeTerminal;

class BoardKeysTest {
    @TempDir
    private Path data;

    private FakeTerminal sit(String... flags) {
        return FakeTerminal.at(BoardModule.INSTANCE, data, 7, flags);
    }

    private FakeTerminal sitAsPeople() {
        return sit("--players", "Ann,Bo", "--layout", "CLASSIC");
    }

    @Test
    void theFirstBattleIsThreeKeysFromTheTitle() {
        try (FakeTerminal player = sit()) {
            SceneViewer.check("title", player.screen());
            SceneViewer.check("seats", player.press("ENTER").screen());
            assertThat(player.press("ENTER ENTER").screen()).contains("Battle, round 1", "Player 1's move");
        }
    }

    @Test
    void seatsTakeNamesAndBots() {
        try (FakeTerminal player = sit()) {
            player.press("ENTER 4 4 4 4 HOME ENTER").type("Wanda, Q.").press("ENTER ENTER");
            assertThat(player.screen()).contains("[1] Wanda, Q.", "[2] Greedy bot", "[3] Search bot");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot:x", "bot:"})
    void aNameThatReadsAsAnUnknownBotIsExplained(String name) {
        try (FakeTerminal player = sit()) {
            player.press("ENTER HOME ENTER").type(name).press("ENTER ENTER");
            assertThat(player.screen()).contains("Who plays?", "Not yet:");
        }
    }

    @Test
    void aLineupThatCannotPlayIsExplained() {
        try (FakeTerminal player = sit()) {
            assertThat(player.press("ENTER 2 2 6").screen()).contains("Who plays?", "Not yet:");
            player.press("2 ENTER").type("player 1").press("ENTER ENTER");
            assertThat(player.screen()).contains("Who plays?", "Not yet:");
        }
    }

    @Test
    void theDieTumblesAndTheTokenWalksTileByTile() {
        try (FakeTerminal player = sitAsPeople()) {
            List<String> frames = player.press("ENTER").frames();
            int die = Integer.parseInt(player.screen().replaceAll("(?s).* rolls (\\d) and lands.*", "$1"));
            assertThat(frames).anyMatch(frame -> frame.contains("rolls...") && frame.contains("●"));
            assertThat(frames.stream()
                            .filter(frame -> frame.contains("●"))
                            .map(frame -> frame.lines().toList().get(1))
                            .distinct())
                    .hasSize(die + 1);
        }
    }

    @Test
    void enterSkipsARollAndAnswersNothingThatFollows() {
        String patient;
        try (FakeTerminal player = sitAsPeople()) {
            patient = player.press("ENTER").screen();
        }
        try (FakeTerminal player = sitAsPeople()) {
            assertThat(player.rush("ENTER ENTER").screen()).isEqualTo(patient);
            assertThat(player.frames()).hasSize(3);
        }
    }

    @Test
    void enterThatIsHeldDownDoesNotLeaveAShopUnseen() {
        try (FakeTerminal player = sitAsPeople()) {
            for (int bursts = 0; bursts < 100 && !player.screen().contains("[Weapons]"); bursts++) {
                player.rush(player.screen().contains("Enter roll") ? "ENTER ENTER ENTER ENTER" : "ENTER");
            }
            assertThat(player.screen()).contains("[Weapons]");
            assertThat(player.press("2").screen()).contains("Sword +1");
            assertThat(player.press("ESCAPE").screen()).contains("Enter rolls");
        }
    }

    @Test
    void enterThatIsTappedIntoAShopIsIgnoredForASecondAndNotInSilence() {
        int presses = 0;
        try (FakeTerminal player = sitAsPeople()) {
            for (; !player.screen().contains("[Weapons]"); presses++) {
                player.press("ENTER");
            }
        }
        for (int taps : List.of(6, 12)) {
            try (FakeTerminal player = sitAsPeople().press("ENTER ".repeat(presses - 1))) {
                player.tap("ENTER ".repeat(taps), 1000 / 7);
                assertThat(player.frames())
                        .anyMatch(frame -> frame.contains("[Weapons]") && frame.contains("Pause, and then choose."));
                assertThat(player.screen().contains("[Weapons]"))
                        .as("still in the shop after %d taps", taps)
                        .isEqualTo(taps == 6);
                assertThat(player.screen()).doesNotContain("Pause");
            }
        }
    }

    @Test
    void aSecondTapDoesNotCastTheNextPlayersVote() {
        try (FakeTerminal player = sit("--players", "Ann,Bo,Cy")) {
            assertThat(player.press("ESCAPE 5").screen()).contains("bots may", "No, go back");
            assertThat(player.press("y").tap("2 2", 150).screen()).contains("to vote");
        }
    }

    /** The person takes a second over each key, follows the cursor and never skips. Their own turns are not watching. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void againstThreeBotsAPersonWatchesForUnderHalfOfTheTime(boolean tycoon) {
        GameModule<?, ?, ?, ?> module = tycoon ? TycoonModule.INSTANCE : BoardModule.INSTANCE;
        long watching = 0;
        long playing = 0;
        for (long seed = 1; seed <= 5; seed++) {
            try (FakeTerminal player =
                    FakeTerminal.at(module, data, seed, "--players", "Ann,bot:greedy,bot:greedy,bot:greedy")) {
                for (int keys = 0; keys < 80 && !player.screen().contains("Game over"); keys++) {
                    player.press("ENTER");
                }
                watching += player.millisShowing("skip the bots' turns");
                playing += player.millis()
                        - player.millisShowing("skip the bots' turns")
                        - player.millisShowing("skip to the end");
            }
        }

        assertThat(100 * watching / (watching + playing))
                .as("percent of the time")
                .isBetween(1L, 49L);
    }

    @Test
    void onceOnlyBotsAreLeftOneKeySkipsToTheEnd() {
        try (FakeTerminal player = sit("--players", "Ann,bot:greedy,bot:greedy")) {
            assertThat(player.press("ESCAPE END ENTER").screen()).contains("Resign?", "No, go back");
            assertThat(player.rush("2 x").screen())
                    .contains("Game over", "Greedy bot wins!", "in round 17", "--seed 7");
            assertThat(player.frames()).hasSizeLessThan(10);
            SceneViewer.check("end", player.screen());
        }
    }

    @Test
    void withoutAKeyTheBotsAreFollowedToTheEnd() {
        try (FakeTerminal player = sit("--players", "Ann,bot:greedy,bot:greedy")) {
            assertThat(player.press("ESCAPE END ENTER 2").screen()).contains("Game over");
            assertThat(player.frames())
                    .anyMatch(frame ->
                            frame.contains("Greedy bot 2 rolls...") && frame.contains("Enter skip to the end"));
        }
    }

    @Test
    void aVoteIsPutToTheOtherPeople() {
        try (FakeTerminal player = sitAsPeople()) {
            SceneViewer.check("vote", player.press("ESCAPE 5 2").screen());
            assertThat(player.press("2").screen()).contains("Game over", "All agreed to stop");
        }
    }

    @Test
    void aReplayStepsGoesBackAndPlays() throws IOException {
        Path file = data.resolve("game.json");
        String played;
        try (FakeTerminal player = sitAsPeople()) {
            played = ring(player.press("ENTER ENTER ENTER ENTER ENTER ENTER").pressUntil("ENTER", "Enter roll"));
            player.type(":save " + file).press("ENTER");
        }

        Replay<BoardAction, BoardView> replay = Replay.of(Saves.board().read(file));
        try (FakeTerminal viewer = new FakeTerminal(tty -> FullScreen.replay(BoardModule.INSTANCE, replay, tty))) {
            String afterOne = viewer.press("RIGHT").screen();
            SceneViewer.check("replay", afterOne);
            assertThat(viewer.press("RIGHT").screen()).contains(" 2/");
            assertThat(viewer.press("LEFT").screen()).isEqualTo(afterOne);
            assertThat(viewer.press("+").screen()).contains("speed 2×");
            assertThat(ring(viewer.type(" "))).isEqualTo(played);
            assertThat(viewer.screen()).contains("It matched at every step.");
            assertThat(viewer.press("HOME").screen()).contains(" 0/");
            assertThat(viewer.press("q").status()).contains(0);
        }
    }

    private static String ring(FakeTerminal player) {
        return player.screen().lines().limit(8).collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noKeysBreakAScreenOrDrawWhatAsciiCannotStandInFor(long seed) {
        try (FakeTerminal player = sit("--players", "Ann,Bo,Cy,Di")) {
            assertThat(Ascii.of(player.mash(seed, 400).replaceAll("[?字]", "")))
                    .contains("+")
                    .doesNotContain("?");
        }
    }
}
