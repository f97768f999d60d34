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
import org.questrpg.cli.board.BoardFrontend;
import org.questrpg.content.Saves;
import org.questrpg.content.store.Replay;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.screen.FullScreen;
import org.questrpg.terminal.screen.tty.Ascii;
import org.questrpg.terminal.testing.Sitting;
import org.questrpg.terminal.testing.Snapshots;

class BoardKeysTest {
    @TempDir
    private Path data;

    private Sitting sit(String... flags) {
        return Sitting.at(new BoardFrontend(), data, 7, flags);
    }

    private Sitting sitAsPeople() {
        return sit("--players", "Ann,Bo", "--layout", "CLASSIC");
    }

    @Test
    void theFirstBattleIsThreeKeysFromTheTitle() {
        try (Sitting player = sit()) {
            Snapshots.check("title", player.screen());
            Snapshots.check("seats", player.press("ENTER").screen());
            assertThat(player.press("ENTER ENTER").screen()).contains("Battle, round 1", "Player 1's move");
        }
    }

    @Test
    void seatsTakeNamesAndBots() {
        try (Sitting player = sit()) {
            player.press("ENTER 4 4 4 4 HOME ENTER").type("Wanda, Q.").press("ENTER ENTER");
            assertThat(player.screen()).contains("[1] Wanda, Q.", "[2] Greedy bot", "[3] Search bot");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot:x", "bot:"})
    void aNameThatReadsAsAnUnknownBotIsExplained(String name) {
        try (Sitting player = sit()) {
            player.press("ENTER HOME ENTER").type(name).press("ENTER ENTER");
            assertThat(player.screen()).contains("Who plays?", "Not yet:");
        }
    }

    @Test
    void aLineupThatCannotPlayIsExplained() {
        try (Sitting player = sit()) {
            assertThat(player.press("ENTER 2 2 6").screen()).contains("Who plays?", "Not yet:");
            player.press("2 ENTER").type("player 1").press("ENTER ENTER");
            assertThat(player.screen()).contains("Who plays?", "Not yet:");
        }
    }

    @Test
    void theDieTumblesAndTheTokenWalksTileByTile() {
        try (Sitting player = sitAsPeople()) {
            List<String> frames = player.press("ENTER").frames();
            int die = Integer.parseInt(player.screen().replaceAll("(?s).* rolls (\\d) and lands.*", "$1"));
            assertThat(frames).anyMatch(frame -> frame.contains("rolls...") && frame.contains("●"));
            assertThat(frames.stream()
                            .map(frame -> frame.lines().toList().get(1))
                            .distinct())
                    .hasSize(die + 1);
        }
    }

    @Test
    void enterSkipsARollAndAnswersNothingThatFollows() {
        String patient;
        try (Sitting player = sitAsPeople()) {
            patient = player.press("ENTER").screen();
        }
        try (Sitting player = sitAsPeople()) {
            assertThat(player.rush("ENTER ENTER").screen()).isEqualTo(patient);
            assertThat(player.frames()).hasSize(3);
        }
    }

    @Test
    void enterThatIsHeldDownDoesNotLeaveAShopUnseen() {
        try (Sitting player = sitAsPeople()) {
            for (int bursts = 0; bursts < 100 && !player.screen().contains("[Buy]"); bursts++) {
                player.rush(player.screen().contains("Enter roll") ? "ENTER ENTER ENTER ENTER" : "ENTER");
            }
            assertThat(player.screen()).contains("[Buy]");
            assertThat(player.press("2").screen()).contains("Sword +1");
            assertThat(player.press("ESCAPE").screen()).contains("Enter rolls the die");
        }
    }

    @Test
    void onceOnlyBotsAreLeftOneKeySkipsToTheEnd() {
        try (Sitting player = sit("--players", "Ann,bot:greedy,bot:greedy")) {
            assertThat(player.press("ESCAPE END ENTER").screen()).contains("Resign?", "No, play on");
            assertThat(player.rush("2 x").screen()).contains("Game over", "wins in round", "--seed 7");
            assertThat(player.frames()).hasSizeLessThan(10);
            Snapshots.check("end", player.screen());
        }
    }

    @Test
    void withoutAKeyTheBotsAreFollowedToTheEnd() {
        try (Sitting player = sit("--players", "Ann,bot:greedy,bot:greedy")) {
            assertThat(player.press("ESCAPE END ENTER 2").screen()).contains("Game over");
            assertThat(player.frames())
                    .anyMatch(frame ->
                            frame.contains("Greedy bot 2 rolls...") && frame.contains("Enter skip to the end"));
        }
    }

    @Test
    void aVoteIsPutToTheOtherPeople() {
        try (Sitting player = sitAsPeople()) {
            Snapshots.check("vote", player.press("ESCAPE 5 2").screen());
            assertThat(player.press("2").screen()).contains("Game over", "All agree to stop.");
        }
    }

    @Test
    void aReplayStepsGoesBackAndPlays() throws IOException {
        Path file = data.resolve("game.json");
        String played;
        try (Sitting player = sitAsPeople()) {
            played = ring(player.press("ENTER ENTER ENTER ENTER ENTER ENTER").pressUntil("ENTER", "Enter roll"));
            player.type(":save " + file).press("ENTER");
        }
        BoardFrontend frontend = new BoardFrontend();
        Replay<BoardAction, BoardView> replay = Replay.of(Saves.board().read(file));
        try (Sitting viewer = new Sitting(tty -> FullScreen.replay(frontend, replay, tty))) {
            String afterOne = viewer.press("RIGHT").screen();
            Snapshots.check("replay", afterOne);
            assertThat(viewer.press("RIGHT").screen()).contains(" 2/");
            assertThat(viewer.press("LEFT").screen()).isEqualTo(afterOne);
            assertThat(viewer.press("+").screen()).contains("speed 2×");
            assertThat(ring(viewer.type(" "))).isEqualTo(played);
            assertThat(viewer.screen()).contains("It matched at every step.");
            assertThat(viewer.press("HOME").screen()).contains(" 0/");
            assertThat(viewer.press("q").status()).contains(0);
        }
    }

    private static String ring(Sitting sitting) {
        return sitting.screen().lines().limit(8).collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noKeysBreakAScreenOrDrawWhatAsciiCannotStandInFor(long seed) {
        try (Sitting player = sit("--players", "Ann,Bo,Cy,Di")) {
            assertThat(Ascii.of(player.mash(seed, 400).replaceAll("[?字]", "")))
                    .contains("+")
                    .doesNotContain("?");
        }
    }
}
