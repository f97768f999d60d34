package org.questrpg.cli.quest.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.cli.quest.QuestMain;
import org.questrpg.content.Catalogs;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.launch.CommandRunner;
import org.questrpg.terminal.program.Shell;
import org.questrpg.terminal.testing.Run;

/** Starts the command in a process of its own, for what cannot be done to this one: kills, small heaps, full disks. */
final class QuestProcess {
    private static final int PATIENCE_SECONDS = 120;

    private QuestProcess() {}

    /** Runs the command as if its input were typed, since only then does a game save itself. */
    public static void main(String[] args) {
        System.exit(CommandRunner.run(
                QuestMain.modules(), new Shell(System.in, System.out, System.err, System.getenv(), true), args));
    }

    /** The command in a folder, which also takes its automatic saves, with a heap of 256 MiB. */
    static ProcessBuilder in(Path folder, String arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                QuestProcess.class.getName());
        builder.command().addAll(Splitter.on(' ').splitToList(arguments + " --plain --color never"));
        builder.environment().put("QUEST_DATA_DIR", folder.resolve("data").toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder.directory(folder.toFile());
    }

    /** Runs a process on these lines to its end. */
    static Run run(ProcessBuilder builder, List<String> input) throws IOException, InterruptedException {
        Process process = builder.start();
        try {
            CompletableFuture<String> out =
                    CompletableFuture.supplyAsync(() -> text(process.inputReader()), QuestProcess::inAThread);
            CompletableFuture<String> err =
                    CompletableFuture.supplyAsync(() -> text(process.errorReader()), QuestProcess::inAThread);
            try (Writer keys = process.outputWriter()) {
                type(keys, input);
            }
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
            return new Run(process.exitValue(), out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    static void type(Writer keys, List<String> lines) throws IOException {
        for (String line : lines) {
            keys.write(line + "\n");
        }
        keys.flush();
    }

    /** The game of {@code --heroes bram --seed 7} after the greedy bot has played that many actions. */
    static Match<QuestAction, QuestView> after(int actions) {
        QuestGame game = new QuestGame(Catalogs.quest());
        Match<QuestAction, QuestView> match = game.start(QuestSetup.of("bram"), Dice.seeded(7));
        Bot<QuestAction, QuestView> bot = game.bot("greedy");
        while (match.step() < actions) {
            match.apply(bot.choose(match.turn()));
        }
        return match;
    }

    /** The one automatic save that a process has left in a folder. */
    static Path automaticSave(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("data/quest"))) {
            return Iterables.getOnlyElement(
                    files.filter(file -> file.toString().endsWith(extension)).toList());
        }
    }

    private static void inAThread(Runnable task) {
        new Thread(task).start();
    }

    private static String text(BufferedReader reader) {
        return reader.lines().map(line -> line + "\n").collect(Collectors.joining());
    }
}
