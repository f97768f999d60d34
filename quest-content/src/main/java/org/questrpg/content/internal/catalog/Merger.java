package org.questrpg.content.internal.catalog;

import com.google.common.primitives.Ints;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.core.Problem;
import org.questrpg.core.authoring.Checks;

/** Lays one file's values over those before them, and remembers where it added to lists. */
final class Merger {
    private final Findings findings;

    /** For each list that the file added to, by its path in the file: how many elements stand before the new ones. */
    private final Map<String, Integer> kept = new HashMap<>();

    Merger(Findings findings) {
        this.findings = findings;
    }

    /** A setting: a record or a map is changed key by key, however deep, and anything else as a {@link #field}. */
    JsonElement setting(@Nullable JsonElement old, JsonElement given, @Nullable ValueType type, Place place) {
        boolean hasKeys = type instanceof ValueType.Nested || type instanceof ValueType.MapOf;
        if (!(hasKeys && given instanceof JsonObject changes)) {
            return field(old, given, type, place);
        }
        JsonObject merged = old instanceof JsonObject existing ? existing : new JsonObject();
        changes.asMap()
                .forEach((key, inner) ->
                        merged.add(key, setting(merged.get(key), inner, typeUnder(type, key), place.child(key))));
        return merged;
    }

    private static @Nullable ValueType typeUnder(@Nullable ValueType type, String key) {
        if (type instanceof ValueType.Nested nested) {
            return Shape.of(nested.type()).typeOf(key);
        }
        return type instanceof ValueType.MapOf map ? map.value() : null;
    }

    /** A field of an entry: it is replaced, unless a {@link ListChange} is given for a list. */
    JsonElement field(@Nullable JsonElement old, JsonElement given, @Nullable ValueType type, Place place) {
        if (!(type instanceof ValueType.ListOf && given instanceof JsonObject object)) {
            return given;
        }
        List<JsonElement> rows = old instanceof JsonArray list ? list.asList() : List.of();
        ListChange change = ListChange.read(object, place.toString(), rows, findings);
        JsonArray changed = new JsonArray();
        rows.stream().filter(row -> !change.removes(row)).forEach(changed::add);
        kept.put(place.toString(), changed.size());
        change.added().forEach(changed::add);
        return changed;
    }

    /** Moves a problem with an element that was added to where the file has it. */
    Problem locate(Problem problem) {
        String path = problem.path();
        for (int open = path.indexOf('['); open >= 0; open = path.indexOf('[', open + 1)) {
            String list = path.substring(0, open);
            int close = path.indexOf(']', open);
            Integer before = kept.get(list);
            Integer index = close < 0 ? null : Ints.tryParse(path.substring(open + 1, close));
            if (before != null && index != null && index >= before) {
                return new Problem(
                        Checks.at(list + "." + Keys.ADD, index - before) + path.substring(close + 1),
                        problem.message());
            }
        }
        return problem;
    }
}
