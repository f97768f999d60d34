package org.questrpg.cli.quest.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.terminal.testing.Tmux;

/** The Quest in a real terminal. What does not depend on the game is checked here for both. */
class QuestTerminalIT {
    private static final String GAME = "--seed 7 --heroes bram";
    private static final String MAP = "@ party";

    private Tmux tmux;
    private String before;

    @BeforeEach
    void openATerminal(@TempDir Path folder) {
        tmux = new Tmux(folder);
        before = tmux.state();
    }

    @AfterEach
    void closeIt() {
        tmux.close();
    }

    private void assertLeftAsFound(int status) {
        assertThat(tmux.output("echo $?")).isEqualTo(Integer.toString(status));
        assertThat(tmux.state()).isEqualTo(before);
    }

    @Test
    void aShopAFightAResizeAndCtrlC() {
        tmux.start(QuestMain.class, "--seed 7")
                .await("1 New game: The Quest")
                .press("1")
                .await("Set out")
                .press("1", "Enter");
        tmux.await(MAP).press("Enter").await("Weapons").press("Enter").await("buys Short Sword");
        tmux.press("Escape")
                .await(MAP)
                .press("Down", "Up", "Down", "Up", "Down", "Up", "Down", "Up")
                .await("Monsters, round 1");
        tmux.press("Enter").await("Monsters, round 2");
        tmux.resize(130, 40)
                .await("In a fight")
                .resize(60, 20)
                .await("too small")
                .resize(80, 24)
                .await("Monsters, round 2");
        tmux.press("f").await(MAP).press("C-c").await("The game is kept");
        assertLeftAsFound(130);
    }

    @Test
    void quittingNeedsNoFurtherKey() {
        tmux.start(QuestMain.class, GAME).await(MAP).press("q").await("Quit").press("q");
        assertLeftAsFound(0);
    }

    @Test
    void sigtermRestoresTheTerminal() {
        tmux.start(QuestMain.class, GAME).await(MAP).game().destroy();
        assertLeftAsFound(143);
    }

    @Test
    void ctrlZHandsTheTerminalBackAndFgRedraws() {
        tmux.start(QuestMain.class, GAME).await(MAP);
        for (int time = 0; time < 2; time++) {
            tmux.press("C-z").await("Stopped");
            assertThat(tmux.state()).isEqualTo(before);
            tmux.enter("fg").await(MAP).press("i").await("Strength").press("i").await(MAP);
        }
        tmux.press("C-c");
        assertLeftAsFound(130);
    }

    @Test
    void closingTheWindowEndsTheProgramAndTheGameCanBeContinued() {
        ProcessHandle game = tmux.start(QuestMain.class, GAME)
                .await(MAP)
                .press("Enter", "Enter")
                .await("buys")
                .game();
        tmux.reopen();
        tmux.await("the game to end", screen -> game.info().command().isEmpty());
        tmux.start(QuestMain.class, "").await("► 4 Continue").press("Enter").await("Short Sword, no armor");
    }

    @Test
    void noColorLeavesOutEveryColour() {
        String colour = "\033\\[([0-9]+;)*[349][0-7][;m]";
        assertThat(tmux.start(QuestMain.class, GAME).await(MAP).painted()).containsPattern(colour);
        tmux.press("C-c").awaitShell();
        assertThat(tmux.start("NO_COLOR=1", QuestMain.class, GAME).await(MAP).painted())
                .doesNotContainPattern(colour);
    }

    @Test
    void aDumbTerminalGetsLineMode() {
        tmux.start("TERM=dumb", QuestMain.class, GAME).await("Commands:");
        assertThat(tmux.painted()).doesNotContain("\033");
        tmux.enter("quit");
        assertLeftAsFound(0);
    }
}
