package org.questrpg.cli.quest;

import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.modes.expedition.ExpeditionModule;
import org.questrpg.terminal.Launcher;

/** The {@code quest} command. */
public final class QuestMain {
    private QuestMain() {}

    /** The command's games. The first is played where no mode is named. */
    public static List<GameModule<?, ?, ?, ?>> modules() {
        return List.of(QuestModule.INSTANCE, ExpeditionModule.INSTANCE);
    }

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        Launcher.run(args, modules());
    }
}
