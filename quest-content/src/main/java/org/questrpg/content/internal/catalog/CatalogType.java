package org.questrpg.content.internal.catalog;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.grid.QuestCatalog;

/**
 * One game's catalog as a tree, and its built-in one. This is all that a start without catalog files needs.
 *
 * @param <C> the game's catalog
 */
public final class CatalogType<C extends Record> {
    /** The Quest's. */
    public static final CatalogType<QuestCatalog> QUEST = new CatalogType<>("quest", "The Quest", QuestCatalog.class);

    /** Monopoly RPG's. */
    public static final CatalogType<BoardCatalog> BOARD =
            new CatalogType<>("board", "Monopoly RPG", BoardCatalog.class);

    static final List<CatalogType<?>> ALL = List.of(QUEST, BOARD);

    private final String game;
    private final String title;
    private final Class<C> record;
    private @Nullable C builtIn;

    private CatalogType(String game, String title, Class<C> record) {
        this.game = game;
        this.title = title;
        this.record = record;
    }

    /** The word for the game in files. */
    public String game() {
        return game;
    }

    /** The game's name. */
    public String title() {
        return title;
    }

    Class<C> record() {
        return record;
    }

    Shape shape() {
        return Shape.of(record);
    }

    /** The catalog that the game comes with, read on first use. */
    public synchronized C builtIn() {
        if (builtIn == null) {
            builtIn = fromTree(builtInTree(), "");
        }
        return builtIn;
    }

    /** The built-in file, as a new tree. */
    JsonObject builtInTree() {
        try (InputStream in = CatalogType.class.getResourceAsStream(game + ".json")) {
            return Json.parse(Objects.requireNonNull(in, game).readAllBytes()).object();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A whole catalog, for {@link Json} to write. */
    public Map<String, Object> toTree(C catalog) {
        Map<String, Object> tree = new LinkedHashMap<>();
        tree.put(Keys.GAME, game);
        tree.put(Keys.FORMAT, Keys.CURRENT_FORMAT);
        tree.putAll(Json.fields(catalog));
        return tree;
    }

    /**
     * Reads back what {@link #toTree} gave. Files that people write go through a {@link Loader}.
     *
     * @throws InvalidDataException with every problem in it
     */
    public C fromTree(JsonObject tree, String path) {
        JsonObject content = new JsonObject();
        content.asMap().putAll(tree.asMap());
        boolean ours = new JsonPrimitive(game).equals(content.remove(Keys.GAME))
                && new JsonPrimitive(Keys.CURRENT_FORMAT).equals(content.remove(Keys.FORMAT));
        if (!ours) {
            throw new InvalidDataException(
                    List.of(new Problem(path, "is not a catalog of " + title + " in format " + Keys.CURRENT_FORMAT)));
        }
        return Json.bind(content, record, path);
    }
}
