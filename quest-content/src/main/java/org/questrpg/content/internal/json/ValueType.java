package org.questrpg.content.internal.json;

import com.google.gson.JsonObject;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.Range;
import org.questrpg.core.Tagged;

/** What one JSON value may be. */
public sealed interface ValueType {
    /** What it may be, in words that can follow "expected". */
    String expected();

    /** The type for a component that is declared so. */
    static ValueType of(Type type, @Nullable Range range) {
        if (type instanceof ParameterizedType generic) {
            return container(generic.getRawType(), generic.getActualTypeArguments(), range);
        } else if (type == int.class || type == Integer.class) {
            return Whole.within(range, Integer.MIN_VALUE, Integer.MAX_VALUE, false);
        } else if (type == long.class || type == Long.class) {
            return Whole.within(range, Long.MIN_VALUE, Long.MAX_VALUE, true);
        } else if (type == String.class) {
            return new Text();
        } else if (type == boolean.class || type == Boolean.class) {
            return new Flag();
        } else if (type instanceof Class<?> named && named.isEnum()) {
            return Choice.among(named);
        } else if (type instanceof Class<?> named && named.isAnnotationPresent(Tagged.class)) {
            return new Union(named, named.getAnnotation(Tagged.class).value());
        } else if (type instanceof Class<?> named) {
            return named.isRecord() ? new Nested(named) : new Raw(named);
        }
        return new Raw(Object.class);
    }

    private static ValueType container(Type raw, Type[] held, @Nullable Range range) {
        if (raw == List.class || raw == Set.class) {
            return new ListOf(of(held[0], range), raw == Set.class);
        }
        return raw == Map.class ? new MapOf(of(held[0], null), of(held[1], range)) : new Raw(Object.class);
    }

    /** A whole number, held in a long if it is {@code wide} and otherwise in an int. */
    record Whole(long min, long max, boolean wide) implements ValueType {
        static Whole within(@Nullable Range range, long least, long most, boolean wide) {
            long min = range == null ? least : Math.max(least, range.min());
            long max = range == null ? most : Math.min(most, range.max());
            return new Whole(min, max, wide);
        }

        Object box(long value) {
            if (wide) {
                return value;
            }
            return (int) value;
        }

        @Override
        public String expected() {
            return "a whole number from " + min + " to " + max;
        }
    }

    /** A string. */
    record Text() implements ValueType {
        @Override
        public String expected() {
            return "text in double quotes";
        }
    }

    /** A boolean. */
    record Flag() implements ValueType {
        @Override
        public String expected() {
            return "true or false";
        }
    }

    /** One of an enum's constants, by their names in JSON. */
    record Choice(Map<String, Object> constants) implements ValueType {
        static Choice among(Class<?> type) {
            Map<String, Object> constants = new LinkedHashMap<>();
            for (Object constant : type.getEnumConstants()) {
                constants.put(Json.name((Enum<?>) constant), constant);
            }
            return new Choice(Collections.unmodifiableMap(constants));
        }

        @Override
        public String expected() {
            return "one of " + String.join(", ", constants.keySet());
        }
    }

    /** A list, or a set if its elements are {@code distinct}. */
    record ListOf(ValueType element, boolean distinct) implements ValueType {
        @Override
        public String expected() {
            return "a list in [ ]";
        }
    }

    /** A map in the order of its keys, which are text, whole numbers or an enum's constants. */
    record MapOf(ValueType key, ValueType value) implements ValueType {
        @Override
        public String expected() {
            return Wording.OBJECT;
        }
    }

    /** One of an interface's records, which the tag under {@code key} names. */
    record Union(Class<?> type, String key) implements ValueType {
        @Override
        public String expected() {
            return Wording.OBJECT + " with the key \"" + key + "\"";
        }
    }

    /** A record. */
    record Nested(Class<?> type) implements ValueType {
        @Override
        public String expected() {
            return Wording.OBJECT;
        }
    }

    /** A tree that is passed on as it is, or a type that is only ever written. */
    record Raw(Class<?> type) implements ValueType {
        @Override
        public String expected() {
            return type == JsonObject.class || type == JsonTree.class ? Wording.OBJECT : "a value";
        }
    }
}
