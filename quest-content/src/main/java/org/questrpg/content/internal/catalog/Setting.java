package org.questrpg.content.internal.catalog;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.internal.json.Document;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Changes the one value at a path such as {@code weapons[short-sword].damage} in a whole catalog's tree. */
public final class Setting {
    private static final String RULES = "rules";
    private static final Splitter STEPS =
            Splitter.on(CharMatcher.anyOf(".[]")).trimResults().omitEmptyStrings();

    private Setting() {}

    /**
     * The catalog with that value changed.
     *
     * @throws InvalidDataException if there is no such place, or the value does not suit it
     */
    public static <C extends Record> C change(CatalogType<C> type, C catalog, String path, String value) {
        JsonObject tree = Document.treeOf(type.toTree(catalog)).getAsJsonObject();
        List<String> steps = new ArrayList<>(STEPS.splitToList(path));
        if (steps.isEmpty()) {
            throw Findings.fatal("", "the path is missing.");
        }
        // "catalog list" shows the settings without the word.
        if (!tree.has(steps.get(0))
                && tree.get(RULES) instanceof JsonObject rules
                && (steps.size() == 1 || rules.has(steps.get(0)))) {
            steps.add(0, RULES);
        }
        JsonElement parent = tree;
        for (String step : steps.subList(0, steps.size() - 1)) {
            parent = child(parent, step);
        }
        String last = steps.get(steps.size() - 1);
        if (parent instanceof JsonObject object) {
            object.add(last, parse(value)); // The key may be one that is left out. If it is unknown, binding says so.
        } else {
            JsonArray list = list(parent, last);
            list.set(index(list, last), parse(value));
        }
        return type.fromTree(tree, "");
    }

    private static JsonElement child(JsonElement parent, String step) {
        if (!(parent instanceof JsonObject object)) {
            JsonArray list = list(parent, step);
            return list.get(index(list, step));
        }
        if (!object.has(step)) {
            throw Findings.fatal("", Spelling.unknown("key", step, object.keySet()));
        }
        return object.get(step);
    }

    private static JsonArray list(JsonElement parent, String step) {
        if (parent instanceof JsonArray list) {
            return list;
        }
        throw Findings.fatal(
                "", "the path reaches the value " + parent + " before " + Names.quote(step) + ". End it there.");
    }

    /** A row is named by its id, or else by its place from 0. */
    private static int index(JsonArray list, String step) {
        List<String> ids = new ArrayList<>();
        for (JsonElement row : list) {
            ids.add(
                    row instanceof JsonObject entry && entry.has("id")
                            ? entry.get("id").getAsString()
                            : Integer.toString(ids.size()));
        }
        Integer place = ids.contains(step) ? Integer.valueOf(ids.indexOf(step)) : Ints.tryParse(step);
        if (place == null || place < 0 || place >= ids.size()) {
            throw Findings.fatal("", Spelling.unknown("row", step, ids));
        }
        return place;
    }

    private static JsonPrimitive parse(String value) {
        Long number = Longs.tryParse(value);
        if (number != null) {
            return new JsonPrimitive(number);
        }
        return value.equals("true") || value.equals("false")
                ? new JsonPrimitive(value.equals("true"))
                : new JsonPrimitive(value);
    }
}
