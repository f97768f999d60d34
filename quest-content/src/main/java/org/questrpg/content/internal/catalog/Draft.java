package org.questrpg.content.internal.catalog;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Scope;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.internal.json.Wording;
import org.questrpg.core.Problem;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** A catalog's tree while files change it. It knows where the last file wrote each part, to blame the right place. */
final class Draft {
    private static final Pattern IN_A_ROW = Pattern.compile("(\\w+)\\[(\\d+)](.*)");

    private static final Splitter STEPS = Splitter.on(CharMatcher.anyOf(".[]")).omitEmptyStrings();

    private final Shape shape;

    /** Everything but the lists. */
    private final JsonObject settings = new JsonObject();

    private final Map<String, Rows> lists = new LinkedHashMap<>();

    /** Where the last file removed each id. */
    private final Map<String, String> removals = new HashMap<>();

    /** What earlier files were blamed for: a row, which may since have moved, or else "", then the problem in it. */
    private final Set<List<Object>> blamed = new HashSet<>();

    private Merger merger = new Merger(new Findings());

    Draft(Shape shape, JsonObject whole) {
        this.shape = shape;
        for (Field field : shape.fields()) {
            Object defaults = field.defaults();
            if (defaults instanceof Record) {
                settings.add(field.key(), Document.treeOf(defaults));
            }
        }
        whole.asMap().forEach((key, value) -> {
            Shape row = rowShape(key);
            if (row != null && value instanceof JsonArray rows) {
                lists.put(key, new Rows(key, row, Scope.NONE.inside(shape), rows));
            } else {
                fillIn(settings, key, value);
            }
        });
    }

    /** Removals come first, so that a file can replace an entry by removing its id and giving it anew. */
    void change(Layer layer, Findings findings) {
        lists.values().forEach(Rows::inherit);
        remove(layer.removals(), findings);
        merger = new Merger(findings);
        layer.content().asMap().forEach((key, value) -> {
            Shape row = rowShape(key);
            if (row == null) {
                settings.add(key, merger.setting(settings.get(key), value, shape.typeOf(key), Place.root(key)));
                return;
            }
            Rows rows =
                    lists.computeIfAbsent(key, absent -> new Rows(key, row, Scope.NONE.inside(shape), new JsonArray()));
            if (value instanceof JsonArray given) {
                rows.change(given, merger, findings);
            } else if (value instanceof JsonObject change && !rows.hasIds()) {
                rows.change(change, findings);
            } else {
                String mend = value.isJsonObject()
                        ? ". These entries have ids: list those to add or change, and put ids to drop in the file's own \"remove\"."
                        : "";
                findings.add(key, Wording.mismatch("a list in [ ]", value) + mend);
            }
        });
    }

    private @Nullable Shape rowShape(String key) {
        return shape.typeOf(key) instanceof ValueType.ListOf list && list.element() instanceof ValueType.Nested row
                ? Shape.of(row.type())
                : null;
    }

    /** Lays a whole catalog's value over the defaults. */
    private static void fillIn(JsonObject into, String key, JsonElement value) {
        if (value instanceof JsonObject changes && into.get(key) instanceof JsonObject existing) {
            changes.asMap().forEach((innerKey, inner) -> fillIn(existing, innerKey, inner));
        } else {
            into.add(key, value);
        }
    }

    private void remove(List<JsonElement> ids, Findings findings) {
        removals.clear();
        Set<String> known = new LinkedHashSet<>();
        lists.values().forEach(rows -> known.addAll(rows.ids()));
        for (int i = 0; i < ids.size(); i++) {
            String path = Checks.at(Keys.REMOVE, i);
            String id = Layer.text(ids.get(i));
            if (id == null) {
                findings.add(path, Wording.mismatch("an id in double quotes", ids.get(i)));
            } else if (!known.contains(id)) {
                String mend = Spelling.didYouMean(id, known);
                findings.add(
                        path,
                        "There is no id " + Names.quote(id) + " to remove."
                                + (mend.isEmpty() ? " \"catalog list\" shows the ids." : mend));
            } else if (removals.putIfAbsent(id, path) != null) {
                findings.add(path, Names.quote(id) + " is listed twice. Keep one.");
            }
        }
        lists.values().forEach(rows -> rows.remove(removals.keySet()));
    }

    JsonObject tree() {
        JsonObject tree = new JsonObject();
        tree.asMap().putAll(settings.asMap());
        lists.forEach((key, rows) -> tree.add(key, rows.tree()));
        return tree;
    }

    /** Turns problems of the {@link #tree} into problems of the last file, leaving out those of earlier files. */
    List<Problem> blameLastFile(List<Problem> problems) {
        List<Problem> located = new ArrayList<>();
        for (Problem problem : problems) {
            Matcher path = IN_A_ROW.matcher(problem.path());
            Rows rows = path.matches() ? lists.get(path.group(1)) : null;
            if (rows == null) {
                if (blamed.add(List.of("", problem))) {
                    located.add(blameRemoval(problem).orElse(problem));
                }
            } else {
                Rows.Row row = rows.get(Integer.parseInt(path.group(2)));
                if (blamed.add(List.of(row, new Problem(path.group(3), problem.message())))) {
                    located.add(inRow(row, path.group(3), problem));
                }
            }
        }
        return located.stream().map(merger::locate).toList();
    }

    private Problem inRow(Rows.Row row, String within, Problem problem) {
        Optional<String> written = row.path();
        String key = STEPS.splitToStream(within).findFirst().orElse("");
        String note = written.isPresent() && row.inherits(key)
                ? " (This value is inherited. Give another here, or put the id in \"remove\" and write the entry anew.)"
                : "";
        if (written.isEmpty() && key.equals(Keys.ID)) {
            // Of two entries with one id the later is at fault, but the file wrote only the earlier.
            written = lists.values().stream()
                    .flatMap(rows -> rows.pathOf(row.id()).stream())
                    .findFirst();
        }
        return written.map(path -> new Problem(path + within, problem.message() + note))
                .or(() -> blameRemoval(problem))
                .orElseGet(() -> new Problem(
                        problem.path(), problem.message() + " (This line is in the catalog that the file extends.)"));
    }

    /** Blames {@code remove}, if the problem is with a mention of an id that it took away. */
    private Optional<Problem> blameRemoval(Problem problem) {
        JsonElement value = tree();
        List<String> steps = STEPS.splitToList(problem.path());
        for (String step : steps) {
            Integer index = Ints.tryParse(step);
            if (value instanceof JsonArray list && index != null && index < list.size()) {
                value = list.get(index);
            } else {
                value = value instanceof JsonObject object ? object.get(step) : null;
            }
        }
        String id = Layer.text(value);
        if (id == null || !removals.containsKey(id) || lists.values().stream().anyMatch(rows -> rows.has(id))) {
            return Optional.empty();
        }
        Rows rows = lists.get(steps.get(0));
        String mend = "set that to another id.";
        if (rows != null && !rows.hasIds()) {
            mend = "add \"" + steps.get(0) + "\": {\"remove\": [" + Names.quote(id) + "]}.";
        } else if (rows != null) {
            mend = "change the entry "
                    + Names.quote(String.valueOf(
                            rows.get(Integer.parseInt(steps.get(1))).id())) + " too.";
        }
        return Optional.of(new Problem(
                removals.get(id), Names.quote(id) + " is still named by " + problem.path() + ". Keep it, or " + mend));
    }
}
