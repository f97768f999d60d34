package org.questrpg.testkit;

import com.google.common.collect.Sets;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares objects field by field, so that a field which a copy forgets is found as soon as play changes it. */
final class Fields {
    private final List<String> differences = new ArrayList<>();

    /** The objects on the way to the one in hand, since a state's parts may point back at it. */
    private final Set<Object> enclosing = Sets.newIdentityHashSet();

    private Fields() {}

    /** The paths at which a copy differs from its original. */
    static List<String> differences(Object original, Object copy) {
        Fields fields = new Fields();
        fields.compare(original.getClass().getSimpleName(), original, copy);
        return fields.differences;
    }

    private void compare(String path, @Nullable Object original, @Nullable Object copy) {
        if (Objects.equals(original, copy)) {
            return;
        }
        List<?> ones = parts(original);
        List<?> others = parts(copy);
        if (ones != null && others != null && ones.size() == others.size()) {
            IntStream.range(0, ones.size()).forEach(i -> compare(path + "[" + i + "]", ones.get(i), others.get(i)));
        } else if (original == null || copy == null || original.getClass() != copy.getClass() || isPlain(original)) {
            differences.add(path);
        } else if (enclosing.add(original)) {
            compareFields(path, original, copy);
            enclosing.remove(original);
        }
    }

    private static boolean isPlain(Object value) {
        return value instanceof Enum
                || parts(value) != null
                || value.getClass().getName().startsWith("java.");
    }

    /** What a container holds, or null for anything else. */
    private static @Nullable List<?> parts(@Nullable Object value) {
        if (value instanceof Collection<?> elements) {
            return new ArrayList<>(elements);
        } else if (value instanceof Map<?, ?> map) {
            return List.of(map.keySet(), map.values());
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        } else if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        }
        return null;
    }

    /** On the module path the library's own fields are closed, and left out. Its tests compare them. */
    private void compareFields(String path, Object original, Object copy) {
        for (Class<?> type = original.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    compare(path + "." + field.getName(), read(field, original), read(field, copy));
                }
            }
        }
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
