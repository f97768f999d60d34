package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code play} and the packages' launcher on a Java that prints its settings in place of running the jar. */
@ParameterizedClass
@ValueSource(strings = {"./play board", "bin/board"})
class LaunchersIT {
    private static final long MEBIBYTE = 1 << 20;

    private final String launcher;

    @TempDir
    Path folder;

    LaunchersIT(String launcher) {
        this.launcher = launcher;
    }

    @BeforeEach
    void install() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("java"), """
                #!/bin/bash
                [[ $* != *Dump* && $* != *dump* ]] || exit
                options=()
                until [[ $1 == -jar ]]; do options+=("$1") && shift; done
                ls "$2" && exec '%s/bin/java' "${options[@]}" -XX:+PrintFlagsFinal -version
                """.formatted(System.getProperty("java.home")));
        Processes.succeed(
                folder, "sh", "-ec", """
                mkdir -p 'a game' && cd 'a game'
                mkdir -p bin lib/app lib/runtime/bin board-cli/target
                cp -r "$0/play" "$0/.config" . && cp .config/* lib
                install "$0/quest-dist/src/main/launcher" bin/board
                install ../java lib/runtime/bin
                touch lib/app/board.jar board-cli/target/board.jar
                """, Path.of("..").toAbsolutePath().toString());
    }

    private String run(String command) throws IOException, InterruptedException {
        return Processes.succeed(folder, "sh", "-ec", "cd 'a game'; export JAVA_HOME=\"$PWD/lib/runtime\"; " + command);
    }

    private static long maxHeap(String settings) {
        MatchResult found = Pattern.compile(" MaxHeapSize += (\\d+)")
                .matcher(settings)
                .results()
                .findFirst()
                .orElseThrow();
        return Long.parseLong(found.group(1)) / MEBIBYTE;
    }

    @Test
    void onlySimulateHasASmallHeapWhichAUserCanRaise() throws Exception {
        assertThat(maxHeap(run(launcher + " simulate"))).isLessThanOrEqualTo(200);
        assertThat(maxHeap(run("JAVA_TOOL_OPTIONS=-Xmx1g " + launcher + " simulate")))
                .isEqualTo(1024);
        assertThat(maxHeap(run(launcher + " serve"))).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"simulate", "serve"})
    void aUsersOwnCollectorIsUsed(String command) throws Exception {
        String line = launcher + " " + command;

        assertThat(run(line)).containsPattern("UseParallelGC += true");
        assertThat(run("JAVA_TOOL_OPTIONS=-XX:+UseG1GC " + line)).containsPattern("UseG1GC += true");
        assertThat(run("JDK_JAVA_OPTIONS=-XX:+UseSerialGC " + line)).containsPattern("UseSerialGC += true");
    }

    /** Before macOS 12.3, {@code readlink} has no {@code -f}. */
    @Test
    void linksAreFollowedWithAPlainReadlink() throws Exception {
        assertThat(run("""
                        set -- %s
                        mkdir ../tools ../links
                        printf '#!/bin/sh\\n[ "$1" != -f ] && exec %%s "$@"' "$(command -v readlink)" >../tools/readlink
                        chmod +x ../tools/readlink
                        ln -s "../a game/$1" ../links/near && shift
                        cd .. && ln -s "$PWD/links/near" far
                        PATH=$PWD/tools:$PATH ./far "$@"
                        """.formatted(launcher))).containsPattern("/a game/.*/board.jar");
    }
}
