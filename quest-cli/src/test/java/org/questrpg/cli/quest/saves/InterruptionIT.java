package org.questrpg.cli.quest.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.store.Passphrases;
import org.questrpg.terminal.testing.Run;

/** Kills a game that is saving, and fills its disk. */
class InterruptionIT {
    private static final String GAME = "--heroes bram --seed 7";
    private static final int KILLS = Integer.getInteger("kills", 200);
    private static final int KILLED = 128 + 9;
    private static final List<String> ACTIONS =
            QuestProcess.after(1500).history().actions();

    @TempDir
    Path folder;

    /** The game saves after every action, both by itself and by command, and does little else. */
    @Test
    void everyKillLeavesBothSavesLoadableAndLosesAtMostTheLastAction() throws Exception {
        List<String> lines =
                ACTIONS.stream().flatMap(action -> Stream.of(action, "save g")).toList();
        Random random = new Random(1);
        Set<Integer> steps = new HashSet<>();
        for (int kill = 0; kill < KILLS; kill++) {
            Path home = Files.createDirectory(folder.resolve("kill-" + kill));
            Process game =
                    QuestProcess.in(home, GAME).redirectOutput(Redirect.DISCARD).start();
            try {
                QuestProcess.type(game.outputWriter(), lines);
                awaitFile(home.resolve("g"), game);
                TimeUnit.MICROSECONDS.sleep(random.nextInt(600_000));
            } finally {
                game.toHandle().destroyForcibly();
            }
            assertThat(game.waitFor()).isEqualTo(KILLED);

            int byCommand = stepOfValid(home.resolve("g"));
            assertThat(stepOfValid(QuestProcess.automaticSave(home, ".journal")))
                    .isBetween(byCommand, byCommand + 1);
            steps.add(byCommand);
        }
        assertThat(steps).as("the kills fall at different points").hasSizeGreaterThan(KILLS / 20);
    }

    @Test
    void aSignalStillWritesTheFileOfSaveAndTheEncryptedAutomaticSave() throws Exception {
        ProcessBuilder builder = QuestProcess.in(folder, GAME + " --encrypt --save end.age");
        builder.environment().put("QUEST_PASSPHRASE", "sesame");
        Process game = builder.redirectOutput(Redirect.DISCARD).start();
        try {
            QuestProcess.type(game.outputWriter(), ACTIONS.subList(0, 30));
            QuestProcess.type(game.outputWriter(), List.of("save mark.age"));
            awaitFile(folder.resolve("mark.age"), game);
        } finally {
            game.toHandle().destroy(); // Unlike the process's own method, this leaves its input open.
        }
        assertThat(game.waitFor()).isEqualTo(128 + 15);

        for (Path file : List.of(folder.resolve("end.age"), QuestProcess.automaticSave(folder, ".age"))) {
            byte[] plain = new Passphrases(builder.environment(), question -> Optional.empty())
                    .existingKey("")
                    .decrypt(Files.readAllBytes(file), "");
            assertThat(new SaveFormat<>(QuestModule.INSTANCE)
                            .decode(plain, "")
                            .match()
                            .history())
                    .isEqualTo(QuestProcess.after(30).history());
        }
    }

    /** A limit on the size of files fails a write part-way, as a full disk does, and needs no privilege. */
    @Test
    void aFullDiskIsReportedLeavesBothSavesWholeAndPlayGoesOn() throws Exception {
        Path good = folder.resolve("good.json");
        Saves.quest().write(new Session<>(QuestProcess.after(0), Map.of()), good);
        byte[] before = Files.readAllBytes(good);
        ProcessBuilder builder = QuestProcess.in(folder, GAME);
        builder.command()
                .addAll(0, List.of("bash", "-c", "ulimit -f $0; exec \"$@\"", "" + (before.length / 1024 + 2)));
        List<String> lines = new ArrayList<>(ACTIONS.subList(0, 600));
        lines.addAll(List.of("save good.json", ACTIONS.get(600)));

        Run run = QuestProcess.run(builder, lines);

        assertThat(run.status()).isZero();
        assertThat(run.err()).containsOnlyOnce("The game cannot save itself");
        assertThat(run.prose()).contains("good.json: not saved: File too large.", "actions 601");
        assertThat(run.prose()).doesNotContain("Your game is saved");
        assertThat(good).hasBinaryContent(before);
        assertThat(stepOfValid(QuestProcess.automaticSave(folder, ".journal"))).isBetween(1, 599);
    }

    private static int stepOfValid(Path file) throws SaveException {
        Match<QuestAction, QuestView> match = Saves.quest().read(file).match();
        Match<QuestAction, QuestView> unbroken = QuestProcess.after(match.step());
        assertThat(match.hash()).isEqualTo(unbroken.hash());
        assertThat(match.history()).isEqualTo(unbroken.history());
        return match.step();
    }

    private static void awaitFile(Path file, Process writer) throws InterruptedException {
        Instant deadline = Instant.now().plusSeconds(120);
        while (!Files.exists(file)) {
            assertThat(writer.isAlive()).isTrue();
            assertThat(Instant.now()).isBefore(deadline);
            Thread.sleep(5);
        }
    }
}
