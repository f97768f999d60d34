package org.questrpg.content.internal.catalog;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Scope;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** One list of a {@link Draft}. Rows with ids are changed one by one; a table without ids is replaced, or takes a {@link ListChange}. */
final class Rows {
    private final String key;
    private final Shape shape;
    private final Scope scope;
    private final List<Row> rows = new ArrayList<>();

    /** One element. It keeps its identity while files change and move it. */
    static final class Row {
        private final JsonElement json;
        private @Nullable String path;
        private Set<String> inheritedKeys = Set.of();

        private Row(JsonElement json, String path) {
            this.json = json;
            this.path = path;
        }

        private void override(Row change, Shape shape, Merger merger) {
            JsonObject fields = json.getAsJsonObject();
            JsonObject changes = change.json.getAsJsonObject();
            inheritedKeys = new HashSet<>(fields.keySet());
            inheritedKeys.removeAll(changes.keySet());
            path = change.path;
            Place place = Place.root(Objects.requireNonNull(path));
            changes.asMap()
                    .forEach((key, given) ->
                            fields.add(key, merger.field(fields.get(key), given, shape.typeOf(key), place.child(key))));
        }

        /** Whether the last file changed the row but left this key as it was. */
        boolean inherits(String key) {
            return inheritedKeys.contains(key);
        }

        /** Where the last file wrote it, if it did. */
        Optional<String> path() {
            return Optional.ofNullable(path);
        }

        @Nullable
        String id() {
            return json instanceof JsonObject object ? Layer.text(object.get(Keys.ID)) : null;
        }
    }

    Rows(String key, Shape shape, Scope scope, JsonArray given) {
        this.scope = scope;
        this.key = key;
        this.shape = shape;
        replace(given);
    }

    Row get(int index) {
        return rows.get(index);
    }

    List<String> ids() {
        return rows.stream().map(Row::id).filter(Objects::nonNull).toList();
    }

    boolean has(String id) {
        return find(id).isPresent();
    }

    /** Where the last file wrote the row with this id, if it did. */
    Optional<String> pathOf(@Nullable String id) {
        return find(id).flatMap(Row::path);
    }

    JsonArray tree() {
        JsonArray tree = new JsonArray();
        rows.forEach(row -> tree.add(row.json));
        return tree;
    }

    /** Makes ready for another file. */
    void inherit() {
        rows.forEach(row -> row.path = null);
    }

    void remove(Set<String> ids) {
        rows.removeIf(row -> ids.contains(row.id()));
    }

    boolean hasIds() {
        return shape.keys().contains(Keys.ID);
    }

    void change(JsonObject given, Findings findings) {
        ListChange change = ListChange.read(given, key, tree().asList(), findings);
        rows.removeIf(row -> change.removes(row.json));
        for (int i = 0; i < change.added().size(); i++) {
            rows.add(new Row(change.added().get(i), Checks.at(key + "." + Keys.ADD, i)));
        }
    }

    void change(JsonArray given, Merger merger, Findings findings) {
        if (!hasIds()) {
            replace(given);
            return;
        }
        List<String> inherited = ids();
        for (int i = 0; i < given.size(); i++) {
            Row change = new Row(given.get(i), Checks.at(key, i));
            Row known = find(change.id()).orElse(null);
            Optional<String> badId = known == null ? unknownId(change, inherited) : repeatedId(known);
            if (badId.isPresent()) {
                findings.add(change.path + "." + Keys.ID, badId.get());
                findings.addAll(Binder.checkPart(change.json, shape.type(), scope, Checks.at(key, i)));
            } else if (known == null) {
                rows.add(change);
            } else {
                known.override(change, shape, merger);
            }
        }
    }

    private void replace(JsonArray given) {
        rows.clear();
        for (int i = 0; i < given.size(); i++) {
            rows.add(new Row(given.get(i), Checks.at(key, i)));
        }
    }

    private Optional<Row> find(@Nullable String id) {
        return rows.stream().filter(row -> id != null && id.equals(row.id())).findFirst();
    }

    private static Optional<String> repeatedId(Row known) {
        return known.path()
                .map(first -> Names.quote(String.valueOf(known.id())) + " is the id of " + first
                        + " too. Join the two, or give each its own id.");
    }

    /** A row that is far from complete was meant to change another, so its id is at fault rather than what it lacks. */
    private Optional<String> unknownId(Row row, List<String> known) {
        if (!(row.json instanceof JsonObject given)) {
            return Optional.empty();
        }
        List<String> missing = shape.requiredKeys().stream()
                .filter(required -> !given.has(required))
                .toList();
        if (missing.size() <= (given.has(Keys.NAME) ? shape.keys().size() / 2 : 1)) {
            return Optional.empty();
        }
        if (!given.has(Keys.ID)) {
            return Optional.of("missing. Give the id of the entry to change, or a new id and every field.");
        }
        return Optional.ofNullable(row.id())
                .flatMap(id -> Spelling.closest(id, known)
                        .map(meant ->
                                "There is no " + Names.quote(id) + " to change. Did you mean " + Names.quote(meant)
                                        + "? As a new entry it is missing: " + String.join(", ", missing) + "."));
    }
}
