package org.questrpg.content.internal.json;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes up values for those that could not be read, and knows which later complaints are about them. */
final class StandIns {
    private final List<String> paths = new ArrayList<>();

    /** Records with a made-up enum constant, which may decide what their other keys should be. */
    private final List<String> undecided = new ArrayList<>();

    @Nullable
    Object make(ValueType type, @Nullable Object fallback, Place place) {
        note(place);
        if (type instanceof ValueType.Choice && place.key() != null) {
            undecided.add(String.valueOf(place.parent()));
        }
        return fallback == null ? anyValueOf(type) : fallback;
    }

    void note(Place place) {
        paths.add(place.toString());
    }

    /** Whether a complaint is about a stand-in, a part of one, or something that holds one. */
    boolean mayExplain(String path) {
        boolean standsAlone = path.endsWith(".id") || path.endsWith(".name");
        return paths.stream().anyMatch(made -> isWithin(path, made) || isWithin(made, path))
                || (!standsAlone && undecided.stream().anyMatch(record -> isWithin(path, record)));
    }

    private static boolean isWithin(String path, String outer) {
        return outer.isEmpty()
                || (path.startsWith(outer)
                        && (path.length() == outer.length() || ".[".indexOf(path.charAt(outer.length())) >= 0));
    }

    private static @Nullable Object anyValueOf(ValueType type) {
        if (type instanceof ValueType.Whole whole) {
            return whole.box(Longs.constrainToRange(0, whole.min(), whole.max()));
        } else if (type instanceof ValueType.Text) {
            return "";
        } else if (type instanceof ValueType.Flag) {
            return false;
        } else if (type instanceof ValueType.Choice choice) {
            return choice.constants().values().iterator().next();
        } else if (type instanceof ValueType.ListOf list) {
            return list.distinct() ? Set.of() : List.of();
        } else if (type instanceof ValueType.MapOf) {
            return Map.of();
        }
        return type instanceof ValueType.Nested nested ? anyRecordOf(Shape.of(nested.type())) : null;
    }

    private static @Nullable Object anyValueOf(Field field) {
        return field.defaults() == null ? anyValueOf(field.type()) : field.defaults();
    }

    private static @Nullable Object anyRecordOf(Shape shape) {
        if (shape.defaults() != null) {
            return shape.defaults();
        }
        @Nullable Object[] components = new Object[shape.fields().size()];
        for (int i = 0; i < components.length; i++) {
            Field field = shape.fields().get(i);
            components[i] = field.optional() ? Optional.empty() : anyValueOf(field);
            if (components[i] == null) {
                return null;
            }
        }
        try {
            return shape.create(components);
        } catch (IllegalArgumentException refused) {
            return null;
        }
    }
}
