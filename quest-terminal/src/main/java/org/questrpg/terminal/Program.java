package org.questrpg.terminal;

import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * One run of {@code quest} or {@code board}, which every subcommand is given: the game, the streams, and the flags that
 * hold everywhere.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Program<S, A extends Action, V> {
    private final Frontend<S, A, V> frontend;
    private final Shell shell;
    private final Output out;
    private final Output err;

    @Option(
            names = "--color",
            paramLabel = "auto|always|never",
            scope = ScopeType.INHERIT,
            description = "When to use colour. With auto, a terminal gets it unless NO_COLOR is set.")
    private ColorMode color = ColorMode.AUTO;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    private boolean debug;

    /** A run whose flags picocli has yet to fill in. */
    public Program(Frontend<S, A, V> frontend, Shell shell) {
        this.frontend = frontend;
        this.shell = shell;
        this.out = new Output(shell.out(), this::hasColor);
        this.err = new Output(shell.err(), () -> false);
    }

    /** What is particular to the game. */
    public Frontend<S, A, V> frontend() {
        return frontend;
    }

    /** The game's module. */
    public GameModule<?, S, A, V> module() {
        return frontend.kind();
    }

    /** The command's name. */
    public String name() {
        return frontend.kind().id();
    }

    /** The raw streams and the environment. */
    public Shell shell() {
        return shell;
    }

    /** Standard output. */
    public Output out() {
        return out;
    }

    /** Standard error, which is never in colour. */
    public Output err() {
        return err;
    }

    /** Whether output is to be in colour. */
    public boolean hasColor() {
        return color.isOn(shell);
    }

    /** Whether {@code --debug} was given. */
    public boolean isDebugging() {
        return debug;
    }

    /** Writes a message to standard error at once. Its line breaks stay, and other control characters are spelled. */
    public void warn(String message) {
        try {
            message.lines().forEach(err::line);
            err.flush();
        } catch (Output.Lost ignored) {
            // There is nowhere left to say so, and the exit status still tells.
        }
    }
}
