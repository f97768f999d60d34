package org.questrpg.content.internal.catalog;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Wording;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * <code>{"add": [...], "remove": [...]}</code> in place of a list whose rows have no ids, so that mods stack.
 *
 * @param added the rows to put at the end
 * @param removed ids; every row that names one is dropped first
 */
record ListChange(List<JsonElement> added, Set<String> removed) {
    private static final List<String> KEYS = List.of(Keys.ADD, Keys.REMOVE);

    /** Reads a change to the given rows. What is wrong in it is reported and left out. */
    static ListChange read(JsonObject change, String path, List<JsonElement> rows, Findings findings) {
        if (change.isEmpty()) {
            findings.add(
                    path, "expected a list in [ ], or an object with \"add\" or \"remove\", found an empty object");
        }
        for (String key : change.keySet()) {
            if (!KEYS.contains(key)) {
                findings.add(
                        Place.root(path).child(key).toString(), Wording.unknownKey(Spelling.closest(key, KEYS), KEYS));
            }
        }
        Set<String> known = new LinkedHashSet<>();
        rows.forEach(row -> known.addAll(idsIn(row)));
        String removePath = path + "." + Keys.REMOVE;
        List<JsonElement> ids = list(change.get(Keys.REMOVE), removePath, findings);
        Set<String> removed = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            String id = Layer.text(ids.get(i));
            if (id == null) {
                findings.add(Checks.at(removePath, i), Wording.mismatch("an id in double quotes", ids.get(i)));
            } else if (!known.contains(id)) {
                findings.add(Checks.at(removePath, i), "No line here names " + Names.quote(id) + "." + mend(id, known));
            } else if (!removed.add(id)) {
                findings.add(Checks.at(removePath, i), Names.quote(id) + " is listed twice. Keep one.");
            }
        }
        return new ListChange(list(change.get(Keys.ADD), path + "." + Keys.ADD, findings), removed);
    }

    private static List<JsonElement> list(@Nullable JsonElement value, String path, Findings findings) {
        if (value instanceof JsonArray list) {
            Checks checks = new Checks();
            checks.fits(path, list.asList());
            checks.finish();
            return list.asList();
        } else if (value != null) {
            findings.add(path, Wording.mismatch("a list in [ ]", value));
        }
        return List.of();
    }

    private static String mend(String id, Set<String> known) {
        String meant = Spelling.didYouMean(id, known);
        return meant.isEmpty() && !known.isEmpty() ? " Choose from: " + Spelling.list(known) + "." : meant;
    }

    /** The row itself if it is text, or else those of its values that are. */
    private static List<String> idsIn(JsonElement row) {
        Collection<JsonElement> values =
                row instanceof JsonObject object ? object.asMap().values() : List.of(row);
        return values.stream().map(Layer::text).filter(Objects::nonNull).toList();
    }

    boolean removes(JsonElement row) {
        return !Collections.disjoint(removed, idsIn(row));
    }
}
