package org.questrpg.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.testing.Cli;
import org.questrpg.terminal.testing.Run;

/** The {@code catalog} subcommands, which both games share. */
class CatalogCommandTest {
    @TempDir
    Path folder;

    @Test
    void listShowsTheNamedTableOfTheCatalogInForce() throws IOException {
        Run run = run("catalog", "list", "monsters", "--catalog", crab("crab.json", "'damage': 4321"));

        assertThat(run.out()).containsPattern("tide-crab +Tide Crab .* 4,?321 ").doesNotContain("bram");
    }

    @Test
    void exportPrintsAWholeFileThatEqualsTheStack() throws IOException {
        Path first = crab("first.json", "'damage': 1, 'dodge': 2");
        Path second = crab("second.json", "'damage': 3");

        Run run = run("catalog", "export", "--catalog", first, "--catalog", second);

        assertThat(Catalogs.questFormat().fromJson(run.out()))
                .isEqualTo(Catalogs.quest(crab("both.json", "'damage': 3, 'dodge': 2")));
    }

    @Test
    void checkGoesOnPastABadFileAndFails() throws IOException {
        Path bad = crab("bad.json", "'defence': 1");
        Path good = crab("good.json", "'damage': 1");

        Run run = run("catalog", "check", bad, good);

        assertThat(run.err()).isEqualTo(bad + ": monsters[0].defence: unknown key. Did you mean \"defense\"?\n");
        assertThat(run.out()).contains(good + ": OK", "changes tide-crab").doesNotContain("Warning");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aMonsterThatNoWeaponCanHurtIsLegalButWarnedOf() throws IOException {
        Run run = run("catalog", "check", crab("shell.json", "'defense': 100000"));

        assertThat(run.prose()).contains("OK", "no weapon can hurt Tide Crab");
        assertThat(run.status()).isZero();
    }

    private Path crab(String file, String fields) throws IOException {
        String json = "{'extends': 'builtin', 'monsters': [{'id': 'tide-crab', " + fields + "}]}";
        return Files.writeString(folder.resolve(file), json.replace('\'', '"'));
    }

    private Run run(Object... arguments) {
        return Cli.of(QuestModule.INSTANCE, folder).run(arguments);
    }
}
