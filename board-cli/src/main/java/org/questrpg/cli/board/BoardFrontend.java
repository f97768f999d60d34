package org.questrpg.cli.board;

import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.core.Game;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.serve.Server;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.web.WebServer;

/** Monopoly RPG in a terminal. */
public final class BoardFrontend implements Frontend<BoardSetup, BoardAction, BoardView> {
    @Override
    public GameModule<?, BoardSetup, BoardAction, BoardView> kind() {
        return BoardModule.INSTANCE;
    }

    @Override
    public String pitch() {
        return "Race round a ring of monsters, and be the last of two to four players standing.";
    }

    @Override
    public Narrator narrator() {
        return new BoardNarrator();
    }

    @Override
    public Panels<BoardView> panels(Game<?, BoardAction, BoardView> game) {
        return new BoardPanels(((BoardGame) game).catalog());
    }

    @Override
    public Server server() {
        return WebServer::serve;
    }
}
