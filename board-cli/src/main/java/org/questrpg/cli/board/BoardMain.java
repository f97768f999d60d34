package org.questrpg.cli.board;

import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.modes.tycoon.TycoonModule;
import org.questrpg.terminal.Launcher;

/** The {@code board} command. */
public final class BoardMain {
    private BoardMain() {}

    /** The command's games. The first is played where no mode is named. */
    public static List<GameModule<?, ?, ?, ?>> modules() {
        return List.of(BoardModule.INSTANCE, TycoonModule.INSTANCE);
    }

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        Launcher.run(args, modules());
    }
}
