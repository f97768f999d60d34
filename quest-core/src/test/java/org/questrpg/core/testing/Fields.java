package org.questrpg.core.testing;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Compares objects field by field, so that a field which a copy forgets is found as soon as play changes it. */
final class Fields {
    private final List<String> differences = new ArrayList<>();

    private Fields() {}

    /** The paths at which a copy differs from its original. */
    static List<String> differences(Object original, Object copy) {
        Fields fields = new Fields();
        fields.compare(original.getClass().getSimpleName(), original, copy);
        return fields.differences;
    }

    private void compare(String path, Object original, Object copy) {
        if (Objects.equals(original, copy)) {
            return;
        }
        if (original instanceof List<?> ones && copy instanceof List<?> others && ones.size() == others.size()) {
            IntStream.range(0, ones.size()).forEach(i -> compare(path + "[" + i + "]", ones.get(i), others.get(i)));
        } else if (original == null || copy == null || original.getClass() != copy.getClass()) {
            differences.add(path);
        } else if (original.getClass().isArray()) {
            compare(path, elements(original), elements(copy));
        } else if (original.getClass().getName().startsWith("org.questrpg.") && !(original instanceof Enum)) {
            compareFields(path, original, copy);
        } else {
            differences.add(path);
        }
    }

    private void compareFields(String path, Object original, Object copy) {
        for (Class<?> type = original.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    compare(path + "." + field.getName(), read(field, original), read(field, copy));
                }
            }
        }
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static List<Object> elements(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(i -> Array.get(array, i))
                .toList();
    }
}
