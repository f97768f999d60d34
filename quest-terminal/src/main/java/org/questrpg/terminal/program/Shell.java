package org.questrpg.terminal.program;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a command runs in. Tests supply their own.
 *
 * @param interactive whether both input and output are a terminal
 * @param secretPrompt asks a question at the terminal without echo, and is empty if nobody can be asked
 */
public record Shell(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        boolean interactive,
        Function<String, Optional<String>> secretPrompt) {
    /** Streams with no terminal behind them at which to ask for a secret. */
    public Shell(
            InputStream in, OutputStream out, OutputStream err, Map<String, String> environment, boolean interactive) {
        this(in, out, err, environment, interactive, question -> Optional.empty());
    }

    /** This process's own. It avoids {@code System.out}, which hides a closed pipe. */
    public static Shell system() {
        return new Shell(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                isTerminal(System.console()),
                Shell::askSecret);
    }

    private static Optional<String> askSecret(String question) {
        Optional<Console> console = Optional.ofNullable(System.console()).filter(Shell::isTerminal);
        return console.isPresent()
                ? Optional.ofNullable(console.get().readPassword("%s", question))
                        .map(String::new)
                : SecretPrompt.ask(question);
    }

    /** The same with other input. */
    public Shell reading(InputStream other, Function<String, Optional<String>> otherPrompt) {
        return new Shell(other, out, err, environment, interactive, otherPrompt);
    }

    /** Whether this is a terminal that understands escape codes. */
    public boolean isCapable() {
        return interactive && !variable("TERM").equals("dumb");
    }

    /** An environment variable, which is empty if it is not set. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    // Java 22 to 24 give a console to a pipe too, and tell the two apart by a method that 17 lacks.
    private static boolean isTerminal(@Nullable Console console) {
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
