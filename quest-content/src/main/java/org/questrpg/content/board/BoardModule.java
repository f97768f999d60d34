package org.questrpg.content.board;

import org.questrpg.content.GameModule;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;

/** The module of Monopoly RPG. */
public final class BoardModule extends GameModule<BoardCatalog, BoardSetup, BoardAction, BoardView> {
    /** The one instance, so that the built-in catalog is read once. */
    public static final BoardModule INSTANCE = new BoardModule();

    private BoardModule() {
        super("board", "Monopoly RPG", BoardCatalog.class, BoardSetup.class);
    }

    @Override
    public BoardGame game(BoardCatalog catalog) {
        return new BoardGame(catalog);
    }
}
