package org.questrpg.core.testing;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Changes one value deep inside records and lists, which is how tests set up a position or spoil a catalog. */
public final class Edits {
    private Edits() {}

    /** A copy with another value at a path such as {@code heroes[1].hp}. Optionals on the way are looked through. */
    @SuppressWarnings("unchecked")
    public static <T> T with(T whole, String path, Object value) {
        List<String> steps =
                Splitter.on(CharMatcher.anyOf(".[]")).omitEmptyStrings().splitToList(path);
        return (T) replace(whole, steps, value);
    }

    private static Object replace(Object old, List<String> steps, Object value) {
        if (old instanceof Optional<?> optional && !(steps.isEmpty() && value instanceof Optional)) {
            return Optional.of(steps.isEmpty() ? value : replace(optional.orElseThrow(), steps, value));
        }
        if (steps.isEmpty()) {
            return value;
        }
        List<String> rest = steps.subList(1, steps.size());
        if (old instanceof List<?> list) {
            List<Object> copy = new ArrayList<>(list);
            int index = Integer.parseInt(steps.get(0));
            copy.set(index, replace(list.get(index), rest, value));
            return copy;
        }
        List<String> names = Lists.transform(List.of(old.getClass().getRecordComponents()), RecordComponent::getName);
        Preconditions.checkArgument(names.contains(steps.get(0)), "%s is not one of %s", steps.get(0), names);
        List<Object> values = components((Record) old);
        int index = names.indexOf(steps.get(0));
        values.set(index, replace(values.get(index), rest, value));
        return rebuild(old.getClass(), values);
    }

    /** The values of a record's components, in order. */
    public static List<Object> components(Record record) {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                values.add(accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
        return values;
    }

    private static Object rebuild(Class<?> type, List<Object> values) {
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return canonical.newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }
}
