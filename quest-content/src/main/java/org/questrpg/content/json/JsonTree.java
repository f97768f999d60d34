package org.questrpg.content.json;

import org.questrpg.content.internal.json.Document;
import org.questrpg.content.internal.json.GsonTree;
import org.questrpg.core.InvalidDataException;

/**
 * A JSON object whose record is known only later, such as the setup in a message that serves any game. It may be a
 * component of a record that {@link Json} reads or writes. It is immutable, and equals another that says the same.
 */
public sealed interface JsonTree permits GsonTree {
    /**
     * Reads text.
     *
     * @throws InvalidDataException if it is not one JSON object, or gives a key twice
     */
    static JsonTree parse(String text) {
        return new GsonTree(Document.parse(text).faultless());
    }

    /** The object that a record or a map is written as. */
    static JsonTree of(Object value) {
        return parse(Json.write(value));
    }

    /**
     * Makes a record of it, as {@link Json#read(String, Class)} would.
     *
     * @param path where it is in its file or message, to start each problem's path; empty for the root
     * @throws InvalidDataException with every problem in it
     */
    <T> T as(Class<T> type, String path);
}
