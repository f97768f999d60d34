package org.questrpg.content.internal.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;

/**
 * Well-formed JSON. What reads one throws {@link InvalidDataException} with every problem that it finds.
 *
 * @param root the tree
 * @param problems the keys that were given twice, kept to be reported along with whatever else is wrong
 */
public record Document(JsonElement root, List<Problem> problems) {
    /** Checking stops after this many problems. */
    public static final int MAX_PROBLEMS = 1000;

    public static Document parse(String text) {
        return TreeReader.read(() -> new StringReader(text));
    }

    /** Never holds the whole as text. */
    public static Document parse(byte[] utf8) {
        return TreeReader.read(
                () -> new InputStreamReader(new ByteArrayInputStream(utf8), StandardCharsets.UTF_8.newDecoder()));
    }

    /** The tree of what a value is written as. */
    public static JsonElement treeOf(Object value) {
        return parse(Printer.text(value, false)).root();
    }

    public <T> T bind(Class<T> type) {
        return Binder.bind(root, type, "", problems);
    }

    /** The root, which must be an object. */
    public JsonObject object() {
        if (root instanceof JsonObject object) {
            return object;
        }
        throw new InvalidDataException(List.of(new Problem("", Wording.mismatch(Wording.OBJECT, root))));
    }

    /** The root, which must be an object with no key given twice. */
    public JsonObject faultless() {
        if (!problems.isEmpty()) {
            throw new InvalidDataException(problems);
        }
        return object();
    }
}
