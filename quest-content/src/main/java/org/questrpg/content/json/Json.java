package org.questrpg.content.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Printer;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Range;
import org.questrpg.core.internal.Records;

/**
 * Reads and writes records as JSON: {@code Json.write(match.view())} is a view as {@code --json} prints it.
 *
 * <p>A component may be an int, a long, a boolean, a string, an enum, a record, a {@link org.questrpg.core.Tagged}
 * interface or a {@link JsonTree}, or a list, set, map or optional of those. Sets and maps keep their order. A key is the
 * component's name or its {@link org.questrpg.core.Key}, and an enum constant is in lower case with hyphens. Every key
 * is required, except an optional's, an {@link org.questrpg.core.Omittable} one, and those of a record that has a public
 * constant named {@code DEFAULTS}.
 */
public final class Json {
    private Json() {}

    /**
     * One key of a record.
     *
     * @param key its name in JSON
     * @param type the class of its value, or of each element if it is a list; never {@code Optional} or a primitive
     * @param list whether it is a list in JSON
     * @param required whether it cannot be left out
     * @param range the numbers that it allows, if it limits them
     */
    public record Member(String key, Class<?> type, boolean list, boolean required, Optional<Range> range) {}

    /**
     * Reads text as a record, or as one of a tagged interface's.
     *
     * @throws InvalidDataException with every problem in it, those that the records' constructors find among them
     */
    public static <T> T read(String text, Class<T> type) {
        return Document.parse(text).bind(type);
    }

    /**
     * The same for UTF-8.
     *
     * @throws InvalidDataException with every problem in it
     */
    public static <T> T read(byte[] utf8, Class<T> type) {
        return Document.parse(utf8).bind(type);
    }

    /** One line of JSON for a record, map, collection, tree, enum, text, number or boolean. */
    public static String write(Object value) {
        return Printer.text(value, false);
    }

    /** The same laid out for people, with a line break at the end. */
    public static String pretty(Object value) {
        return Printer.text(value, true);
    }

    /** What is written of a record, by key and in order, in a map that may be changed: to write beside other keys. */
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

    /** The keys of a record class, in order, from which to make a form or a table. */
    public static List<Member> members(Class<?> recordType) {
        Shape shape = Shape.of(recordType);
        return shape.fields().stream()
                .map(field -> new Member(
                        field.key(),
                        field.innerClass(),
                        field.type() instanceof ValueType.ListOf,
                        shape.defaults() == null && field.isRequired(),
                        Optional.ofNullable(field.component().range())))
                .toList();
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
