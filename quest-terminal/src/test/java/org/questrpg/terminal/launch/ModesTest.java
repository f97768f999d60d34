package org.questrpg.terminal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.program.Shell;
import org.questrpg.terminal.testing.Run;

/** One command that holds both classic games, The Quest first. */
class ModesTest {
    private static final String BOARD_SCRIPT = "game board\nseed 7\nroll\n";

    @TempDir
    Path folder;

    private int passphrasesAsked;

    @Test
    void withNoFlagTheFirstGameIsPlayed() {
        assertThat(run("", "--seed", "1", "--heroes", "bram").out()).startsWith("The Quest, seed 1");
    }

    @Test
    void theFlagPicksTheGameAndItsOwnFlags() {
        assertThat(run("", "--mode=Board", "--seed", "1", "--players", "Ann,Bo").out())
                .startsWith("Monopoly RPG, seed 1");
        assertThat(run("", "--mode", "board", "--heroes", "bram").err()).contains("There is no flag \"--heroes\"");
    }

    @Test
    void theFlagHoldsBeforeOrAfterASubcommand() {
        assertThat(run("", "--mode", "board", "catalog", "export").out())
                .contains("\"game\": \"board\"")
                .isEqualTo(run("", "catalog", "export", "--mode", "board").out());
        assertThat(run("", "simulate", "--mode", "board", "--games", "2").out()).contains("quest --mode board ");
    }

    @Test
    void aMistypedModeIsWrongUsage() {
        Run run = run("", "--mode", "baord");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--mode: There is no mode \"baord\". Did you mean \"board\"?");
    }

    @Test
    void aScriptNamesItsOwnGameFromAFileOrAPipe() throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), BOARD_SCRIPT);

        assertThat(run("", "--script", file.toString()).out())
                .startsWith("Monopoly RPG, seed 7")
                .isEqualTo(run(BOARD_SCRIPT, "--script", "-").out());
        assertThat(run(BOARD_SCRIPT, "--script", "-", "--mode", "quest").err())
                .contains("This script is for \"board\"");
    }

    @Test
    void anEncryptedSaveNamesItsOwnGameAndItsPassphraseIsAskedOnce() {
        String file = folder.resolve("game.age").toString();
        Run saved = run(BOARD_SCRIPT, "--script", "-", "--encrypt", "--save", file);
        passphrasesAsked = 0;

        assertThat(run("", "--load", file).lastLine()).isEqualTo(saved.lastLine());
        assertThat(passphrasesAsked).isOne();
        assertThat(run("", "replay", file).out()).contains("The replay matches the save.");
    }

    private Run run(String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell = new Shell(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                out,
                err,
                Map.of("QUEST_DATA_DIR", folder.toString()),
                false,
                question -> {
                    passphrasesAsked++;
                    return Optional.of("open sesame");
                });
        int status = CommandRunner.run(List.of(QuestModule.INSTANCE, BoardModule.INSTANCE), shell, args);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
