package org.questrpg.content;

import java.nio.file.Path;
import java.util.List;
import org.questrpg.content.internal.catalog.CatalogType;
import org.questrpg.content.internal.catalog.Loader;
import org.questrpg.content.internal.catalog.Schema;
import org.questrpg.content.internal.catalog.Setting;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;

/**
 * The JSON form of one game's catalogs. Get one from {@link Catalogs} or {@link GameModule#catalogs()}. It is thread-safe.
 *
 * @param <C> the game's catalog
 */
public final class CatalogFormat<C extends Record> {
    private final CatalogType<C> type;

    CatalogFormat(CatalogType<C> type) {
        this.type = type;
    }

    /** The catalog that the game comes with. */
    public C builtIn() {
        return type.builtIn();
    }

    /**
     * Stacks files in order. The first may be a whole catalog. One that has {@code "extends": "builtin"} changes what
     * the files before it made, or else the built-in catalog. No files give the built-in catalog.
     *
     * @throws CatalogException with every problem in every file
     */
    public C read(List<Path> files) throws CatalogException {
        if (files.isEmpty()) {
            return builtIn();
        }
        Loader<C> loader = new Loader<>(type);
        files.forEach(loader::addFile);
        return loader.finish();
    }

    /**
     * Stacks texts as {@link #read} stacks files. A problem's source is {@code text 1}, {@code text 2} and so on.
     *
     * @throws CatalogException with every problem in every text
     */
    public C fromJson(String... texts) throws CatalogException {
        Loader<C> loader = new Loader<>(type);
        for (int i = 0; i < texts.length; i++) {
            loader.addText("text " + (i + 1), texts[i]);
        }
        return loader.finish();
    }

    /**
     * A catalog with one value changed. A path such as {@code weapons[short-sword].damage} names a row by its id or by
     * its place from 0, and may leave out a leading {@code rules}. The value is a whole number, a boolean or bare text.
     *
     * @throws InvalidDataException if there is no such place, or the value does not suit it
     */
    public C with(C catalog, String path, String value) {
        return Setting.change(type, catalog, path, value);
    }

    /** A whole catalog with every setting spelled out, laid out for editing. Reading it gives an equal catalog. */
    public String toJson(C catalog) {
        return Json.pretty(type.toTree(catalog));
    }

    /** A JSON Schema (draft 7) of the files, with which an editor completes keys and checks types and ranges. */
    public String schema() {
        return Schema.of(type);
    }
}
