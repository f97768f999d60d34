package org.questrpg.content.internal.catalog;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Json;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.core.internal.Checks;
import org.questrpg.core.internal.text.Names;
import org.questrpg.core.internal.text.Spelling;

/** One list of a {@link Draft}. Rows with ids are changed one by one; a table without ids is replaced whole. */
final class Rows {
    private final String key;
    private final Shape shape;
    private final List<Row> rows = new ArrayList<>();

    /** One element. It keeps its identity while files change and move it. */
    static final class Row {
        private final JsonElement json;
        private @Nullable String path;

        private Row(JsonElement json, String path) {
            this.json = json;
            this.path = path;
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

    Rows(String key, Shape shape, JsonArray given) {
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

    void change(JsonArray given, Findings findings) {
        if (!shape.keys().contains(Keys.ID)) {
            replace(given);
            return;
        }
        List<String> inherited = ids();
        for (int i = 0; i < given.size(); i++) {
            String path = Checks.at(key, i);
            Row change = new Row(given.get(i), path);
            Row known = find(change.id()).orElse(null);
            if (known != null && known.path == null) {
                known.json
                        .getAsJsonObject()
                        .asMap()
                        .putAll(change.json.getAsJsonObject().asMap());
                known.path = path;
                continue;
            }
            Optional<String> badId = known == null
                    ? misspelledId(change, inherited)
                    : Optional.of(Names.quote(String.valueOf(change.id())) + " is the id of " + known.path
                            + " too. Join the two, or give each its own id.");
            if (badId.isPresent()) {
                findings.add(path + "." + Keys.ID, badId.get());
                findings.addAll(Json.checkPart(change.json, shape.type(), path));
            } else {
                rows.add(change);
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

    /** A new id that is close to a known one, on a row far from complete, was meant to change that one. */
    private Optional<String> misspelledId(Row row, List<String> known) {
        String id = row.id();
        if (id == null) {
            return Optional.empty();
        }
        JsonObject given = row.json.getAsJsonObject();
        List<String> missing = shape.requiredKeys().stream()
                .filter(required -> !given.has(required))
                .toList();
        boolean farFromComplete =
                missing.size() > (given.has(Keys.NAME) ? shape.keys().size() / 2 : 1);
        if (!farFromComplete) {
            return Optional.empty();
        }
        return Spelling.closest(id, known)
                .map(meant -> "There is no " + Names.quote(id) + " to change. Did you mean " + Names.quote(meant)
                        + "? As a new entry it is missing: " + String.join(", ", missing) + ".");
    }
}
