package org.questrpg.terminal.program;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.core.Action;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * One run of a command, which every subcommand is given: the game, the streams, and the flags that
 * hold everywhere.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Program<S, A extends Action, V> {
    /** The flag that picks a game. */
    public static final String MODE = "--mode";

    private final GameModule<?, S, A, V> module;
    private final List<GameModule<?, ?, ?, ?>> modules;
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

    @Option(
            names = MODE,
            paramLabel = "ID",
            scope = ScopeType.INHERIT,
            description = "Which of the command's games to play. A save or a script names its own.")
    private @Nullable String mode;

    /** A run of one of a command's games, whose flags picocli has yet to fill in. */
    public Program(GameModule<?, S, A, V> module, List<GameModule<?, ?, ?, ?>> modules, Shell shell) {
        this.module = module;
        this.modules = modules;
        this.shell = shell;
        this.out = new Output(shell.out(), this::hasColor);
        this.err = new Output(shell.err(), () -> false);
    }

    /** Every game of the command, the usual one first. */
    public List<GameModule<?, ?, ?, ?>> modules() {
        return modules;
    }

    /** Whether a flag has picked the game. */
    public boolean hasModeFlag() {
        return mode != null;
    }

    /** The same run, of another of the command's games. */
    public <T, B extends Action, W> Program<T, B, W> playing(GameModule<?, T, B, W> other) {
        Program<T, B, W> program = new Program<>(other, modules, shell);
        program.color = color;
        program.debug = debug;
        return program;
    }

    /** The words that run this game again: the command's name, and the mode unless it is the usual one. */
    public List<String> invocation() {
        return module.id().equals(name()) ? List.of(name()) : List.of(name(), MODE, module.id());
    }

    /** The game's module. */
    public GameModule<?, S, A, V> module() {
        return module;
    }

    /** The command's name. */
    public String name() {
        return modules.get(0).id();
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
