package org.questrpg.cli.quest;

import org.questrpg.terminal.Shell;
import org.questrpg.terminal.launch.Launcher;

/** The {@code quest} command. */
public final class QuestMain {
    private QuestMain() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        System.exit(Launcher.run(new QuestFrontend(), Shell.system(), args));
    }
}
