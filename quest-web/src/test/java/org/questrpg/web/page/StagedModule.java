package org.questrpg.web.page;

import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;

/** A game that the page cannot know: the board's rules, behind whatever scene and line a test gives. */
final class StagedModule extends GameModule<BoardCatalog, BoardSetup, BoardAction, BoardView> {
    private final Scene scene;
    private final Line rolled;

    StagedModule(Scene scene, Line rolled) {
        super("board", "Staged", BoardCatalog.class, BoardSetup.class);
        this.scene = scene;
        this.rolled = rolled;
    }

    @Override
    public BoardGame game(BoardCatalog catalog) {
        return new BoardGame(catalog);
    }

    @Override
    public Presentation<BoardAction, BoardView> present(Match<BoardAction, BoardView> match) {
        return new Presentation<>(match) {
            @Override
            protected Scene scene(BoardView view) {
                return scene;
            }

            @Override
            protected List<Line> tellOwn(Event event) {
                return List.of(event instanceof BoardEvent.Rolled ? rolled : Line.of("Time passes."));
            }
        };
    }

    @Override
    public List<Field> fields(Game<BoardSetup, BoardAction, BoardView> game) {
        return BoardModule.INSTANCE.fields(game);
    }

    @Override
    public String pitch() {
        return "Nothing here is what it seems.";
    }

    @Override
    public boolean isSuggested() {
        return true;
    }

    @Override
    public List<String> art() {
        return List.of("staged.svg");
    }

    @Override
    public List<String> styles() {
        return List.of("staged.css");
    }
}
