package org.questrpg.terminal.program;

import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Asks for a line without echo on the process's terminal itself. Java has a console only while neither input nor output
 * is redirected.
 */
final class SecretPrompt {
    private static final File TERMINAL = new File("/dev/tty");

    private SecretPrompt() {}

    /** The answer, which is empty if there is no terminal or its input ends. */
    static Optional<String> ask(String question) {
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        try (BufferedReader in = new BufferedReader(new FileReader(TERMINAL, charset));
                OutputStream out = new FileOutputStream(TERMINAL)) {
            String settings = stty("-g").strip();
            Thread onSignal = new Thread(() -> restore(settings), "restore-echo");
            Runtime.getRuntime().addShutdownHook(onSignal);
            try {
                stty("-echo", "echonl");
                out.write(question.getBytes(charset));
                return Optional.ofNullable(in.readLine());
            } finally {
                restore(settings);
                Runtime.getRuntime().removeShutdownHook(onSignal);
            }
        } catch (IOException noTerminal) {
            return Optional.empty();
        }
    }

    private static void restore(String settings) {
        try {
            stty(settings);
        } catch (IOException ignored) {
            // The terminal is gone, so there is nothing to restore.
        }
    }

    private static String stty(String... arguments) throws IOException {
        Process stty = new ProcessBuilder(Lists.asList("stty", arguments))
                .redirectInput(TERMINAL)
                .start();
        String output = new String(stty.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
        if (stty.onExit().join().exitValue() != 0) {
            throw new IOException("stty failed");
        }
        return output;
    }
}
