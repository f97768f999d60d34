package org.questrpg.benchmarks.load;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.questrpg.content.Catalogs;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.board.BoardGame;
import org.questrpg.web.ServerSettings;
import org.questrpg.web.WebServer;

/** A board server with the standard limits and the launcher's options, in a JVM of its own so that it can be killed. */
public final class ServerProcess implements AutoCloseable {
    static final String HEAP = "-Xmx512m";

    private final Process process;
    private final URI url;

    ServerProcess(Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        process = new ProcessBuilder(
                        java,
                        HEAP,
                        "@.config/busy.options",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        classPath,
                        getClass().getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = process.inputReader().readLine();
        if (line == null) {
            throw new IOException("The server did not start.");
        }
        url = URI.create(line);
    }

    /** Serves from a folder until standard input ends, so it never outlives the benchmark. */
    public static void main(String[] args) throws IOException {
        try (WebServer server = WebServer.start(
                List.of(BoardModule.INSTANCE),
                new BoardGame(Catalogs.board()),
                ServerSettings.local(0, Path.of(args[0])))) {
            System.out.println(server.url());
            System.in.readAllBytes();
        }
    }

    URI url() {
        return url;
    }

    Duration cpuTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
