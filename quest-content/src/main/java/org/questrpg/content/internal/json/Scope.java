package org.questrpg.content.internal.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Variants;

/**
 * The records of tagged unions that may be read at some place.
 *
 * @param added those that the records around that place add to the unions' own
 */
public record Scope(List<Class<?>> added) {
    /** Outside any record. */
    public static final Scope NONE = new Scope(List.of());

    /** The scope inside a record. */
    public Scope inside(Shape shape) {
        if (shape.variants().isEmpty()) {
            return this;
        }
        List<Class<?>> all = new ArrayList<>(added);
        all.addAll(shape.variants());
        return new Scope(all);
    }

    /** A union's records by their tags. A game's own takes the place of a built-in one with the same tag. */
    public Map<String, Shape> variants(ValueType.Union union) {
        List<Class<?>> records = new ArrayList<>();
        collect(union.type(), records);
        records.addAll(added);
        Map<String, Shape> byTag = new LinkedHashMap<>();
        for (Class<?> record : records) {
            if (union.type().isAssignableFrom(record)) {
                Shape shape = Shape.of(record);
                shape.tag().ifPresent(tag -> byTag.put(tag.name(), shape));
            }
        }
        return byTag;
    }

    private static void collect(Class<?> type, List<Class<?>> records) {
        if (type.isRecord()) {
            records.add(type);
            return;
        }
        records.addAll(listedOn(type));
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                collect(permitted, records);
            }
        }
    }

    static List<Class<?>> listedOn(Class<?> type) {
        Variants variants = type.getAnnotation(Variants.class);
        return variants == null ? List.of() : List.<Class<?>>of(variants.value());
    }
}
