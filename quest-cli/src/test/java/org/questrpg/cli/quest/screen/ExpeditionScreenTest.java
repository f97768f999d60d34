package org.questrpg.cli.quest.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.modes.expedition.ExpeditionModule;
import org.questrpg.terminal.testing.FakeTerminal;

class ExpeditionScreenTest {
    @TempDir
    private Path data;

    private FakeTerminal sit() {
        return FakeTerminal.offering(List.of(QuestModule.INSTANCE, ExpeditionModule.INSTANCE), data, 5);
    }

    @Test
    void aNewcomerIsLedToExpeditionAndWalksToAChestWithOneKey() {
        try (FakeTerminal player = sit()) {
            assertThat(player.press("ENTER ENTER").screen())
                    .contains("The Drowned Fen", "T1", "T chest", "1-3 go there", "6 to spare");
            assertThat(player.press("1").screen()).contains("Take one relic", "Daylight 10");
        }
    }

    @Test
    void aLostRunIsListedAndOneKeyStartsAnother() {
        try (FakeTerminal player = sit()) {
            player.press("ENTER ENTER");
            for (int presses = 0; presses < 500 && !player.screen().contains("Game over"); presses++) {
                player.press(
                        player.screen().contains("no way back")
                                ? "y"
                                : player.screen().contains("pick a place") ? "TAB ENTER" : "ENTER");
            }
            assertThat(player.screen())
                    .contains("The expedition is lost", "Your best runs", "r play again")
                    .doesNotContain("with hints", "go on to");
            assertThat(player.press("r").screen()).contains("Region 1/3  Daylight 12", "Bram Hollowell");
        }
    }

    @Test
    void theHelpFitsOneScreen() {
        try (FakeTerminal player = sit()) {
            assertThat(player.press("ENTER ENTER ?").screen()).contains("Help").doesNotContain("lines 1-");
        }
    }

    @Test
    void todaysRunStartsFromTheTitleScreen() {
        try (FakeTerminal player = sit()) {
            assertThat(player.screen()).contains("3 Today's run: Expedition");
            assertThat(player.press("3").screen()).contains("Region 1/3  Daylight 12");
        }
    }
}
