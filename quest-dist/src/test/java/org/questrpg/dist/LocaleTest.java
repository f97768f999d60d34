package org.questrpg.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On Linux, Java can name only the files that the locale can spell. */
@EnabledOnOs(OS.LINUX)
class LocaleTest {
    @ParameterizedTest
    @ValueSource(strings = {"--catalog", "--save", "replay", "catalog check", "serve --data"})
    void aPathThatTheLocaleCannotSpellIsExplained(String command, @TempDir Path folder) throws Exception {
        ProcessBuilder builder = Processes.game("board " + command, folder)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.command().addAll(0, List.of("sh", "-c", "exec \"$@\" $(printf 'caf\\303\\251')", "sh"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("this locale cannot pass such letters. Set a UTF-8 one, as with LC_ALL=C.UTF-8.")
                .doesNotContain("Exception");
        assertThat(process.waitFor()).isEqualTo(2);
    }
}
