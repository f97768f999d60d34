package org.questrpg.content;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.internal.catalog.CatalogType;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.internal.snapshot.BoardSnapshot;
import org.questrpg.core.internal.snapshot.QuestSnapshot;

/**
 * What code that serves both games must know of each: its name, and the types that it stores.
 *
 * @param <C> the game's catalog
 * @param <S> the game's setup, which is a record
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class GameModule<C extends Record, S, A extends Action, V> {
    /** The Quest. */
    public static final GameModule<QuestCatalog, QuestSetup, QuestAction, QuestView> QUEST =
            new GameModule<>(CatalogType.QUEST, Catalogs.questFormat(), QuestSetup.class, QuestSnapshot.class) {
                @Override
                public Game<QuestSetup, QuestAction, QuestView> game(QuestCatalog catalog) {
                    return new QuestGame(catalog);
                }

                @Override
                public QuestCatalog catalog(Game<?, QuestAction, QuestView> game) {
                    return ((QuestGame) game).catalog();
                }
            };

    /** Monopoly RPG. */
    public static final GameModule<BoardCatalog, BoardSetup, BoardAction, BoardView> BOARD =
            new GameModule<>(CatalogType.BOARD, Catalogs.boardFormat(), BoardSetup.class, BoardSnapshot.class) {
                @Override
                public Game<BoardSetup, BoardAction, BoardView> game(BoardCatalog catalog) {
                    return new BoardGame(catalog);
                }

                @Override
                public BoardCatalog catalog(Game<?, BoardAction, BoardView> game) {
                    return ((BoardGame) game).catalog();
                }
            };

    private static final List<GameModule<?, ?, ?, ?>> ALL = List.of(QUEST, BOARD);

    private final CatalogType<C> catalogType;
    private final CatalogFormat<C> catalogs;
    private final Class<S> setupType;
    private final Class<? extends Record> snapshotType;

    private GameModule(
            CatalogType<C> catalogType,
            CatalogFormat<C> catalogs,
            Class<S> setupType,
            Class<? extends Record> snapshotType) {
        this.catalogType = catalogType;
        this.catalogs = catalogs;
        this.setupType = setupType;
        this.snapshotType = snapshotType;
    }

    /** The game with this id, if there is one. */
    public static Optional<GameModule<?, ?, ?, ?>> withId(String id) {
        return ALL.stream().filter(kind -> kind.id().equals(id)).findFirst();
    }

    /** The game on a catalog. */
    public abstract Game<S, A, V> game(C catalog);

    /** The catalog that a game was made with. */
    public abstract C catalog(Game<?, A, V> game);

    /** The word for the game in files, which is also its command. */
    public final String id() {
        return catalogType.game();
    }

    /** The game's name. */
    public final String title() {
        return catalogType.title();
    }

    /** The game's catalog files. */
    public final CatalogFormat<C> catalogs() {
        return catalogs;
    }

    /** Whether a game's catalog equals the built-in one. */
    public final boolean isBuiltIn(Game<?, A, V> game) {
        return catalog(game).equals(catalogs.builtIn());
    }

    /** The record that the game's state is stored as. */
    public final Class<? extends Record> snapshotType() {
        return snapshotType;
    }

    /**
     * The game on a stack of catalog files, or with none on the built-in catalog.
     *
     * @throws CatalogException with every problem in them
     */
    public final Game<S, A, V> load(List<Path> files) throws CatalogException {
        return game(catalogs.read(files));
    }

    /** A game's whole catalog as a file would hold it, for {@link Json} to write. */
    public final Map<String, Object> catalogJson(Game<?, A, V> game) {
        return catalogType.toTree(catalog(game));
    }

    /**
     * The game on a catalog that {@link #catalogJson} gave.
     *
     * @param path where the catalog is in its file, to start each problem's path
     * @throws InvalidDataException with every problem in it
     */
    public final Game<S, A, V> readGame(JsonObject catalog, String path) {
        return game(catalogType.fromTree(catalog, path));
    }

    /**
     * Reads a setup. Starting a match checks it further.
     *
     * @throws InvalidDataException with every problem in it
     */
    public final S readSetup(JsonElement setup, String path) {
        return setupType.cast(Json.bind(setup, setupType.asSubclass(Record.class), path));
    }
}
