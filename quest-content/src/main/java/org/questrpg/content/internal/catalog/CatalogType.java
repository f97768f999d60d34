package org.questrpg.content.internal.catalog;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/**
 * One game's catalog as a tree, and its built-in one. This is all that a start without catalog files needs.
 *
 * @param <C> the game's catalog
 */
public final class CatalogType<C extends Record> {
    private final String game;
    private final String title;
    private final Class<C> record;
    private final Class<?> owner;
    private @Nullable C builtIn;

    /** The game's files are resources beside the class {@code owner}. */
    public CatalogType(String game, String title, Class<C> record, Class<?> owner) {
        this.owner = owner;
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

    public Class<C> record() {
        return record;
    }

    Shape shape() {
        return Shape.of(record);
    }

    /** The catalog that the game comes with, read on first use. */
    public synchronized C builtIn() {
        if (builtIn == null) {
            try {
                builtIn = fromTree(builtInTree(), "");
            } catch (InvalidDataException e) {
                throw new IllegalStateException("the built-in " + game + ".json is faulty:\n" + e.getMessage(), e);
            }
        }
        return builtIn;
    }

    /** The built-in file, as a new tree. */
    JsonObject builtInTree() {
        try (InputStream in = owner.getResourceAsStream(game + ".json")) {
            if (in == null) {
                String folder = owner.getPackageName().replace('.', '/');
                String opens = owner.getModule().isNamed()
                        ? ", and add \"opens " + owner.getPackageName() + ";\" to module-info.java"
                        : "";
                throw new IllegalStateException("the built-in catalog of " + title + " was not found. Put " + game
                        + ".json in src/main/resources/" + folder + opens + ".");
            }
            return Document.parse(in.readAllBytes()).faultless();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the schema says of each key: the game's own descriptions, over those that games share. */
    Properties descriptions() {
        Properties descriptions = new Properties();
        load(descriptions, CatalogType.class, "descriptions.properties");
        load(descriptions, owner, game + ".properties");
        return descriptions;
    }

    private static void load(Properties into, Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            if (in != null) {
                into.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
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
        content.remove(Keys.SCHEMA);
        boolean ours = new JsonPrimitive(game).equals(content.remove(Keys.GAME))
                && new JsonPrimitive(Keys.CURRENT_FORMAT).equals(content.remove(Keys.FORMAT));
        if (!ours) {
            throw new InvalidDataException(List.of(new Problem(
                    path,
                    "is not a catalog of " + title + ", which starts with \"game\": \"" + game + "\", \"format\": "
                            + Keys.CURRENT_FORMAT)));
        }
        return Binder.bind(content, record, path);
    }
}
