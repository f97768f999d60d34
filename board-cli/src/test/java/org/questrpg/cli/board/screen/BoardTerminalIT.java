package org.questrpg.cli.board.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.terminal.testing.Tmux;

/** Monopoly RPG in a real terminal. */
class BoardTerminalIT {
    private static final String GAME = "--seed 7 --layout classic --players Ann,Bo";

    @TempDir
    private Path folder;

    @Test
    void aBattleAShopAResizeAndCtrlC() {
        try (Tmux tmux = new Tmux(folder)) {
            String before = tmux.state();
            tmux.start(BoardMain.class, GAME)
                    .await("Enter roll")
                    .press("Enter")
                    .await("Battle, round 1")
                    .await("f auto");
            for (int keys = 0; keys < 200 && !tmux.screen().contains("[Weapons]"); keys++) {
                String shown = tmux.screen();
                // A roll takes no second key, so the help tells when it has been acted out.
                tmux.press("Enter", "?").await("Esc close").press("?").await("? help");
                assertThat(tmux.screen()).isNotEqualTo(shown);
            }
            tmux.await("[Weapons]").press("2").await("Sword +1");
            tmux.resize(130, 40)
                    .await("─ START ─")
                    .resize(60, 20)
                    .await("too small")
                    .resize(80, 24)
                    .await("┌START┬");
            tmux.press("C-c").await("The game is kept");
            assertThat(tmux.output("echo $?")).isEqualTo("130");
            assertThat(tmux.state()).isEqualTo(before);
        }
    }

    @Test
    void withoutUtf8TheBoardIsAscii() {
        try (Tmux tmux = new Tmux(folder)) {
            tmux.start("LC_ALL=C", BoardMain.class, GAME).await("Enter roll");
            assertThat(tmux.screen()).startsWith("+START+SIN-M+DUO-M+").matches("\\p{ASCII}*");
        }
    }

    @Test
    void aSaveIsReplayedOnTheSameScreenAndVerified() {
        try (Tmux tmux = new Tmux(folder)) {
            tmux.start(BoardMain.class, GAME + " --save game.json")
                    .await("Enter roll")
                    .press("Enter")
                    .await("f auto");
            tmux.press("C-c")
                    .awaitShell()
                    .start(BoardMain.class, "replay game.json")
                    .await("0/1");
            tmux.press("Right").await("Battle, round 1").press("q").await("The replay matches the save.");
            assertThat(tmux.output("echo $?")).isEqualTo("0");
        }
    }
}
