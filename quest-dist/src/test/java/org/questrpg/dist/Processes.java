package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.questrpg.cli.board.BoardMain;
import org.questrpg.cli.quest.QuestMain;

/** Runs other programs for a test. */
final class Processes {
    private Processes() {}

    /** A command line such as {@code board --seed 1}, to be run on the classes under test with a data folder. */
    static ProcessBuilder game(String commandLine, Path data) {
        List<String> words = List.of(commandLine.split(" "));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                (words.get(0).equals("quest") ? QuestMain.class : BoardMain.class).getName()));
        command.addAll(words.subList(1, words.size()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("QUEST_DATA_DIR", data.toString());
        return builder;
    }

    /** Runs a command in a folder, with no input, and fails with the end of its output unless it succeeds. */
    static String succeed(Path folder, String... command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, ".output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("QUEST_DATA_DIR", folder.resolve(".data").toString());
        builder.environment().put("QUEST_PASSPHRASE", "a passphrase for the tests");
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            boolean ended = process.waitFor(10, TimeUnit.MINUTES);
            String output = Files.readString(log);
            assertThat(ended && process.exitValue() == 0)
                    .withFailMessage(
                            "%s failed:%n%s", List.of(command), output.substring(Math.max(0, output.length() - 2_000)))
                    .isTrue();
            return output;
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
