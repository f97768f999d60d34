package org.questrpg.content.internal.catalog;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.internal.json.Wording;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * One file, with its top level checked.
 *
 * @param isWhole whether it stands alone, rather than changing another catalog
 * @param removals the elements of its {@code remove}
 * @param content its settings and lists
 */
record Layer(boolean isWhole, List<JsonElement> removals, JsonObject content) {
    /**
     * Takes a file apart.
     *
     * @throws InvalidDataException if it is for another game or release, or a list is past the limit
     */
    static Layer read(JsonObject file, CatalogType<?> type, Findings findings) {
        refuseOtherFiles(file, type);
        JsonObject content = withKnownKeys(file, type, findings);
        boolean whole = !content.has(Keys.EXTENDS) && !forgotToExtend(content, type.shape(), findings);
        expect(content, Keys.GAME, new JsonPrimitive(type.game()), whole, findings);
        expect(content, Keys.FORMAT, new JsonPrimitive(Keys.CURRENT_FORMAT), whole, findings);
        expect(content, Keys.EXTENDS, new JsonPrimitive(Keys.BUILT_IN), false, findings);
        JsonElement schema = content.remove(Keys.SCHEMA);
        if (schema != null && text(schema) == null) {
            findings.add(Keys.SCHEMA, Wording.mismatch("the schema's file name in double quotes", schema));
        }
        List<JsonElement> removals = removals(content.remove(Keys.REMOVE), whole, findings);
        refuseLongLists(content);
        return new Layer(whole, removals, content);
    }

    /** The string that a value is, if it is one. */
    static @Nullable String text(@Nullable JsonElement value) {
        return value instanceof JsonPrimitive scalar && scalar.isString() ? scalar.getAsString() : null;
    }

    private static void refuseOtherFiles(JsonObject file, CatalogType<?> type) {
        if (file.has("catalog") && file.has("setup")) {
            throw Findings.fatal("", "this is a saved game, not a catalog. Open it with --load.");
        }
        String game = text(file.get(Keys.GAME));
        if (game != null && isAnotherGame(game, type.game())) {
            throw Findings.fatal(
                    Keys.GAME,
                    "this is a catalog for the game " + Names.quote(game) + ", not for " + type.title()
                            + ". Give it to that game.");
        }
        if (file.get(Keys.FORMAT) instanceof JsonPrimitive format
                && format.isNumber()
                && format.getAsDouble() >= Keys.CURRENT_FORMAT + 1) {
            throw Findings.fatal(
                    Keys.FORMAT,
                    Wording.mismatch(String.valueOf(Keys.CURRENT_FORMAT), format)
                            + ". The file is for a newer release: upgrade to read it.");
        }
    }

    /** A slip in this game's id is a fault like any other, after which the file is still checked. */
    private static boolean isAnotherGame(String id, String ours) {
        return Names.idProblem(id).isEmpty()
                && Spelling.closest(id, List.of(ours)).isEmpty();
    }

    /** A misspelled key is reported and then read as the one that was meant, so that one slip is one problem. */
    private static JsonObject withKnownKeys(JsonObject file, CatalogType<?> type, Findings findings) {
        List<String> known = new ArrayList<>(Keys.HEADER);
        known.addAll(type.shape().keys());
        JsonObject content = new JsonObject();
        for (String key : file.keySet()) {
            Optional<String> meant = known.contains(key) ? Optional.of(key) : Spelling.closest(key, known);
            if (!known.contains(key)) {
                findings.add(Place.root("").child(key).toString(), Wording.unknownKey(meant, known));
            }
            meant.filter(name -> name.equals(key) || !file.has(name))
                    .ifPresent(name -> content.add(name, file.get(key)));
        }
        return content;
    }

    private static boolean forgotToExtend(JsonObject content, Shape shape, Findings findings) {
        List<String> lists = shape.fields().stream()
                .filter(field -> field.type() instanceof ValueType.ListOf && field.isRequired())
                .map(Field::key)
                .toList();
        List<String> missing = lists.stream().filter(key -> !content.has(key)).toList();
        boolean forgot = missing.size() * 2 > lists.size();
        if (forgot) {
            findings.add(
                    Keys.EXTENDS,
                    "missing. Add \"extends\": \"builtin\" to change the built-in catalog. A whole catalog also needs: "
                            + String.join(", ", missing) + ".");
        }
        return forgot;
    }

    /** Takes out a key that has only one right value. */
    private static void expect(
            JsonObject content, String key, JsonPrimitive right, boolean required, Findings findings) {
        JsonElement found = content.remove(key);
        if (found == null) {
            if (required) {
                findings.add(key, "missing. Add \"" + key + "\": " + right + ".");
            }
        } else if (right.isString() ? !right.getAsString().equalsIgnoreCase(text(found)) : !right.equals(found)) {
            String mend = key.equals(Keys.EXTENDS) ? ". To build on another file, give that file before this one." : "";
            findings.add(key, Wording.mismatch(right.toString(), found) + mend);
        }
    }

    private static List<JsonElement> removals(@Nullable JsonElement remove, boolean whole, Findings findings) {
        if (remove != null && whole) {
            findings.add(Keys.REMOVE, "a whole catalog has nothing to remove from. Add \"extends\": \"builtin\".");
        } else if (remove instanceof JsonArray ids) {
            return ids.asList();
        } else if (remove != null) {
            findings.add(Keys.REMOVE, Wording.mismatch("a list of ids in [ ]", remove));
        }
        return List.of();
    }

    private static void refuseLongLists(JsonObject content) {
        Checks checks = new Checks();
        content.asMap().forEach((key, value) -> {
            if (value instanceof JsonArray list) {
                checks.fits(key, list.asList());
            }
        });
        checks.finish();
    }
}
