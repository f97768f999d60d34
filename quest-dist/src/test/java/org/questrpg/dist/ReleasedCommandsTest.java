package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs what was run on release 1.0.0: its scripts, catalogs and encrypted saves, answers to its opening questions, and
 * its JSON. In a {@link Recording}, {@code $} is the command, {@code >} a line piped to it, {@code <} a message that it
 * prints, and {@code =} the last line of a game shown as text.
 */
@Timeout(300)
class ReleasedCommandsTest {
    @TempDir
    Path folder;

    static List<String> recordings() throws IOException {
        try (Stream<Path> files = Files.list(Recording.FOLDER.resolve("commands"))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aCommandGivesWhatTheReleaseGave(String name) throws Exception {
        List<String> lines = Files.readAllLines(Recording.FOLDER.resolve("commands/" + name));
        List<String> output = run(marked("$", lines).get(0), marked(">", lines));

        List<String> recorded = marked("<", lines);
        if (recorded.isEmpty()) {
            assertThat(output).as(name).last().isEqualTo(marked("=", lines).get(0));
            return;
        }
        List<JsonElement> messages = output.stream()
                .map(JsonParser::parseString)
                .filter(Recording::isOfReleasedType)
                .toList();
        for (int i = 0; i < Math.min(recorded.size(), messages.size()); i++) {
            new Recording().assertKept(name + ", message " + (i + 1), recorded.get(i), messages.get(i));
        }
        assertThat(messages.size()).as("the messages of " + name).isEqualTo(recorded.size());
    }

    private static List<String> marked(String mark, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(1).strip())
                .toList();
    }

    private List<String> run(String command, List<String> input) throws IOException, InterruptedException {
        File out = folder.resolve("out").toFile();
        File err = folder.resolve("err").toFile();
        ProcessBuilder builder = Processes.game(command, folder)
                .directory(Recording.FOLDER.toFile())
                .redirectInput(Files.write(folder.resolve("in"), input).toFile())
                .redirectOutput(out)
                .redirectError(err);
        builder.environment().put("QUEST_PASSPHRASE", "open sesame");
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).as(Files.readString(err.toPath())).isZero();
            return Files.readAllLines(out.toPath());
        } finally {
            process.destroyForcibly();
        }
    }
}
