package org.questrpg.cli.board;

import org.questrpg.terminal.Shell;
import org.questrpg.terminal.launch.Launcher;

/** The {@code board} command. */
public final class BoardMain {
    private BoardMain() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        System.exit(Launcher.run(new BoardFrontend(), Shell.system(), args));
    }
}
