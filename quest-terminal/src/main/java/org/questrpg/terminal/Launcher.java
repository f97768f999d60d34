package org.questrpg.terminal;

import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.terminal.launch.CommandRunner;
import org.questrpg.terminal.program.Shell;

/**
 * Makes a whole command of a game: line mode, the full screen, {@code --json}, scripts and saves, and the subcommands
 * {@code replay}, {@code simulate}, {@code catalog} and {@code serve}.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     Launcher.run(args, new ArenaModule());
 * }
 * }</pre>
 */
public final class Launcher {
    private Launcher() {}

    /** Runs the command of one game, and ends the process with its exit status. */
    public static void run(String[] args, GameModule<?, ?, ?, ?> module) {
        run(args, List.of(module));
    }

    /**
     * Runs a command that holds several games, and ends the process with its exit status. {@code --mode ID} picks one,
     * and a save or a script names its own. The first is the usual one, and its id is the command's name.
     */
    public static void run(String[] args, List<GameModule<?, ?, ?, ?>> modules) {
        System.exit(CommandRunner.run(modules, Shell.system(), args));
    }
}
