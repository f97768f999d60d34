package org.questrpg.core.internal;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Key;
import org.questrpg.core.Range;

/** Reads records by reflection, so that hashing and validation cannot fall out of step with their components. */
public final class Records {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (RecordComponent component : type.getRecordComponents()) {
                Key key = component.getAnnotation(Key.class);
                Method accessor = component.getAccessor();
                accessor.trySetAccessible(); // Another game's snapshot need not be public.
                fields.add(new Field(
                        key == null ? component.getName() : key.value(),
                        component.getAnnotation(Range.class),
                        accessor));
            }
            return List.copyOf(fields);
        }
    };

    public record Field(String key, @Nullable Range range, Method accessor) {
        public Object of(Record owner) {
            try {
                return Objects.requireNonNull(accessor.invoke(owner), key);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("cannot read " + accessor, e);
            }
        }
    }

    private Records() {}

    public static List<Field> fields(Record record) {
        return FIELDS.get(record.getClass());
    }
}
