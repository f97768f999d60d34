package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Output that is kept as a readable file. {@code mvn test -Dgoldens=renew} writes every such file again. */
public final class Golden {
    private Golden() {}

    /** Asserts that a file, named from the module's folder, holds exactly this text. */
    public static void check(Path file, String actual) {
        try {
            if ("renew".equals(System.getProperty("goldens"))) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Files.writeString(file, actual);
            }
            assertThat(actual.lines().toList())
                    .as("%s (if the change is meant, run: mvn test -Dgoldens=renew)", file)
                    .containsExactlyElementsOf(Files.readAllLines(file));
            assertThat(actual).isEqualTo(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
