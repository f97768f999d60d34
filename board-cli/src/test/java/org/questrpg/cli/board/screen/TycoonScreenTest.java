package org.questrpg.cli.board.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.modes.tycoon.TycoonModule;
import org.questrpg.terminal.testing.FakeTerminal;

class TycoonScreenTest {
    @TempDir
    private Path data;

    @Test
    void theHelpFitsOneScreen() {
        try (FakeTerminal player = FakeTerminal.at(TycoonModule.INSTANCE, data, 5, "--players", "Ann,Bo")) {
            assertThat(player.press("?").screen())
                    .contains("Be the richest", "no rival may pass", "Earlier messages")
                    .doesNotContain("lines 1-");
        }
    }
}
