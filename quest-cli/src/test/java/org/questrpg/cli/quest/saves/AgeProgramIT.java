package org.questrpg.cli.quest.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.testing.Cli;
import org.questrpg.terminal.testing.Run;
import org.questrpg.terminal.testing.Tmux;

/** The {@code age} program opens our saves, and we open its. It takes a passphrase only from a terminal. */
class AgeProgramIT {
    private static final String PASSPHRASE = "sésame ouvre-toi";

    @TempDir
    Path folder;

    @Test
    void ageOpensOurSaveWhosePassphraseWasTypedWithoutEcho() throws SaveException {
        try (Tmux terminal = new Tmux(folder)) {
            terminal.start(QuestMain.class, "--heroes bram --seed 7 --bot greedy --encrypt --save ours.age");
            terminal.await("New passphrase:").enter(PASSPHRASE).await("The same again:");
            assertThat(terminal.screen()).doesNotContain("ouvre");
            terminal.enter(PASSPHRASE).await("outcome won").awaitShell();

            terminal.enter("clear; age -d -o plain.json ours.age; echo status $?");
            terminal.await("Enter passphrase").enter(PASSPHRASE).await("status 0");
        }
        Match<QuestAction, QuestView> match =
                Saves.quest().read(folder.resolve("plain.json")).match();

        assertThat(match.outcome()).isPresent();
        assertThat(match.hash()).isEqualTo(QuestProcess.after(match.step()).hash());
    }

    @Test
    void thePassphraseIsAskedForAtTheTerminalWhenInputAndOutputAreNot() throws IOException {
        Cli.of(QuestModule.INSTANCE, folder)
                .variable("QUEST_PASSPHRASE", PASSPHRASE)
                .run("--heroes", "bram", "--seed", 7, "--encrypt", "--save", folder.resolve("secret.age"));
        try (Tmux terminal = new Tmux(folder)) {
            String before = terminal.state();
            String command = "replay secret.age --to-script > run.txt < /dev/null";

            terminal.start(QuestMain.class, command).await("Passphrase:").press("C-c");
            assertThat(terminal.state()).isEqualTo(before);

            terminal.start(QuestMain.class, command)
                    .await("Passphrase:")
                    .enter(PASSPHRASE)
                    .awaitShell();
            assertThat(terminal.screen()).doesNotContain("ouvre");
            assertThat(terminal.state()).isEqualTo(before);
        }
        assertThat(Files.readString(folder.resolve("run.txt")))
                .contains("seed 7\n", "expect hash")
                .doesNotContain("Passphrase");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-p", "-p --armor"})
    void weOpenWhatAgeHasEncrypted(String flags) throws SaveException {
        Match<QuestAction, QuestView> match = QuestProcess.after(120);
        Saves.quest().write(new Session<>(match, Map.of()), folder.resolve("plain.json"));
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("age " + flags + " -o theirs.age plain.json; echo status $?");
            terminal.await("Enter passphrase").enter(PASSPHRASE);
            terminal.await("Confirm passphrase").enter(PASSPHRASE).await("status 0");
        }

        Run run = Cli.of(QuestModule.INSTANCE, folder)
                .variable("QUEST_PASSPHRASE", PASSPHRASE)
                .run("--load", folder.resolve("theirs.age"));

        assertThat(run.err()).isEmpty();
        assertThat(run.lastLine()).endsWith("actions 120, hash " + match.hash());
    }
}
