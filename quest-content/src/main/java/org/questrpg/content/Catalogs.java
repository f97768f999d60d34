package org.questrpg.content;

import java.nio.file.Path;
import java.util.List;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.grid.QuestCatalog;

/**
 * The built-in catalogs, and catalogs from files.
 *
 * <pre>{@code
 * QuestGame game = new QuestGame(Catalogs.quest());
 * QuestGame modded = new QuestGame(Catalogs.quest(Path.of("crabs.json")));
 * }</pre>
 */
public final class Catalogs {
    private Catalogs() {}

    /** The built-in catalog of The Quest. */
    public static QuestCatalog quest() {
        return questFormat().builtIn();
    }

    /**
     * A catalog of The Quest from files, stacked as {@link CatalogFormat#read} says.
     *
     * @throws CatalogException with every problem in them
     */
    public static QuestCatalog quest(Path... files) throws CatalogException {
        return questFormat().read(List.of(files));
    }

    /** The built-in catalog of Monopoly RPG. */
    public static BoardCatalog board() {
        return boardFormat().builtIn();
    }

    /**
     * A catalog of Monopoly RPG from files, stacked as {@link CatalogFormat#read} says.
     *
     * @throws CatalogException with every problem in them
     */
    public static BoardCatalog board(Path... files) throws CatalogException {
        return boardFormat().read(List.of(files));
    }

    /** Reads, writes and describes catalogs of The Quest. */
    public static CatalogFormat<QuestCatalog> questFormat() {
        return QuestModule.INSTANCE.catalogs();
    }

    /** Reads, writes and describes catalogs of Monopoly RPG. */
    public static CatalogFormat<BoardCatalog> boardFormat() {
        return BoardModule.INSTANCE.catalogs();
    }
}
