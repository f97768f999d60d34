package org.questrpg.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each page of the manual as a reader would: saves the files that it shows, and types its commands. */
class ManualIT {
    /** Commands that would wait for ever, or start this very build again. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("(?m)^(?:.*\\./play \\w+ serve\\b|(?:git|cd|mvn|sudo) |\\.ci/|benchmarks/|quest-dist/).*$");

    @TempDir
    Path folder;

    static Stream<Page> pages() throws IOException {
        return Page.all().stream().filter(page -> page.blocks().stream().anyMatch(ManualIT::plays));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandSucceeds(Page page) throws Exception {
        for (String name : List.of("play", "examples")) {
            Files.createSymbolicLink(folder.resolve(name), Page.ROOT.resolve(name));
        }
        for (Page.Block block : page.blocks()) {
            if (plays(block)) {
                Processes.succeed(folder, "bash", "-eo", "pipefail", "-c", commands(block));
            } else if (block.fileName().isPresent()) {
                Files.writeString(folder.resolve(block.fileName().get()), block.text());
            }
        }
    }

    private static boolean plays(Page.Block block) {
        return block.language().equals("sh") && commands(block).contains("./play");
    }

    private static String commands(Page.Block block) {
        return LEFT_OUT.matcher(block.text()).replaceAll("");
    }
}
