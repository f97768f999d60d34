package org.questrpg.content.board;

import java.util.List;
import java.util.Map;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardEvent;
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

    @Override
    public Presentation<BoardAction, BoardView> present(Match<BoardAction, BoardView> match) {
        return new BoardPresentation(match);
    }

    @Override
    public List<Class<? extends Event>> events() {
        return List.of(BoardEvent.class);
    }

    @Override
    public String pitch() {
        return BoardIntroduction.PITCH;
    }

    @Override
    public Guide guide(Game<?, BoardAction, BoardView> game) {
        return BoardIntroduction.guide(catalog(game).rules())
                .withAbilities(catalog(game).weapons().stream()
                        .anyMatch(weapon -> !weapon.abilities().isEmpty()));
    }

    @Override
    public List<Field> fields(Game<BoardSetup, BoardAction, BoardView> game) {
        return BoardIntroduction.FIELDS;
    }

    @Override
    public Map<String, Object> releasedChoices(Game<BoardSetup, BoardAction, BoardView> game) {
        return Map.of("layouts", List.of(BoardSetup.Layout.values()));
    }

    @Override
    public List<String> banner() {
        return BoardIntroduction.BANNER;
    }

    @Override
    public List<Picture> cover() {
        return BoardIntroduction.COVER;
    }
}
