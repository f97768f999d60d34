package org.questrpg.content.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Place;
import org.questrpg.content.internal.json.Printer;
import org.questrpg.content.internal.json.Scope;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.TreeReader;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.internal.Records;

/**
 * Reads and writes records as JSON. A component's key is its name or its {@link org.questrpg.core.Key}, an enum
 * constant is in lower case with hyphens, and an empty {@code Optional} is left out.
 */
public final class Json {
    /** Checking stops after this many problems. */
    public static final int MAX_PROBLEMS = 1000;

    private Json() {}

    /**
     * Reads text as a record.
     *
     * @throws InvalidDataException with every problem in it
     */
    public static <T extends Record> T read(String text, Class<T> type) {
        return parse(text).bind(type);
    }

    /**
     * Reads text as a tree.
     *
     * @throws InvalidDataException if it is not JSON, or holds too much
     */
    public static Document parse(String text) {
        return TreeReader.read(() -> new StringReader(text));
    }

    /**
     * Reads UTF-8 as a tree, without ever holding the whole as text.
     *
     * @throws InvalidDataException if it is not JSON, or holds too much
     */
    public static Document parse(byte[] utf8) {
        return TreeReader.read(
                () -> new InputStreamReader(new ByteArrayInputStream(utf8), StandardCharsets.UTF_8.newDecoder()));
    }

    /**
     * Makes a record of part of a tree. Its components may be int, long, boolean, String, enums, records, lists and
     * optionals of those, and {@link JsonElement} or {@link JsonObject} for what is to be bound later. Every key is
     * required, except an optional's and those under a record that has a public constant named {@code DEFAULTS}.
     *
     * @param path where the part is, to start each problem's path; empty for the root
     * @throws InvalidDataException with every problem, those that the records' constructors find among them
     */
    public static <T extends Record> T bind(JsonElement json, Class<T> type, String path) {
        return Binder.bind(json, type, path, List.<Problem>of());
    }

    /** The unknown keys and wrong values in a tree that holds only some of a record's components. */
    public static List<Problem> checkPart(JsonElement json, Class<?> type, String path) {
        return Binder.checkPart(json, type, Scope.NONE, path);
    }

    /** The path of a key of the root, quoted if it is not a plain word. */
    public static String path(String key) {
        return Place.root("").child(key).toString();
    }

    /** One line of JSON for a record, map, collection, tree, enum, text, number or boolean. */
    public static String write(Object value) {
        return Printer.text(value, false);
    }

    /** The same laid out for people, with a line break at the end. */
    public static String pretty(Object value) {
        return Printer.text(value, true);
    }

    /** Streams what {@link #write(Object)} gives. The writer is left open. */
    public static void write(Object value, Writer out) throws IOException {
        Printer.print(value, false, out);
    }

    /** The tree of what {@link #write(Object)} gives. */
    public static JsonElement tree(Object value) {
        return parse(write(value)).root();
    }

    /** A record's components by key and in order, in a map that may be changed: to write them beside other keys. */
    public static Map<String, Object> fields(Record record) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Shape shape = Shape.of(record.getClass());
        shape.tag().ifPresent(tag -> fields.put(tag.key(), tag.name()));
        for (Field field : shape.fields()) {
            Object value = field.in(record);
            if (value != null && shape.writes(field, value)) {
                fields.put(field.key(), value);
            }
        }
        return fields;
    }

    /** What JSON calls a constant: {@code goal-reached} for {@code GOAL_REACHED}. */
    public static String name(Enum<?> constant) {
        return Records.key(constant);
    }

    /** What JSON calls a class: {@code battle-started} for {@code BattleStarted}. */
    public static String name(Class<?> type) {
        return Records.hyphenated(type);
    }
}
