package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs other programs for a test. */
final class Processes {
    private Processes() {}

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
