package org.questrpg.cli.quest;

import org.questrpg.content.GameModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Game;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.serve.Server;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.web.WebServer;

/** The Quest in a terminal. */
public final class QuestFrontend implements Frontend<QuestSetup, QuestAction, QuestView> {
    @Override
    public GameModule<?, QuestSetup, QuestAction, QuestView> kind() {
        return QuestModule.INSTANCE;
    }

    @Override
    public String pitch() {
        return "Lead up to three heroes across a land of markets and monsters.";
    }

    @Override
    public Narrator narrator() {
        return new QuestNarrator();
    }

    @Override
    public Panels<QuestView> panels(Game<?, QuestAction, QuestView> game) {
        return new QuestPanels(((QuestGame) game).catalog());
    }

    @Override
    public Server server() {
        return WebServer::serve;
    }
}
