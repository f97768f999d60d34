package org.questrpg.content.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Wording;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/**
 * Well-formed JSON.
 *
 * @param root the tree
 * @param problems the keys that were given twice, kept to be reported along with whatever else is wrong
 */
public record Document(JsonElement root, List<Problem> problems) {
    /**
     * Makes a record of the whole, as {@link Json#bind} does.
     *
     * @throws InvalidDataException with every problem
     */
    public <T extends Record> T bind(Class<T> type) {
        return Binder.bind(root, type, "", problems);
    }

    /**
     * The root, which must be an object.
     *
     * @throws InvalidDataException if it is not
     */
    public JsonObject object() {
        if (root instanceof JsonObject object) {
            return object;
        }
        throw new InvalidDataException(List.of(new Problem("", Wording.mismatch(Wording.OBJECT, root))));
    }
}
