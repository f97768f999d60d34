package org.questrpg.content.internal.json;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Key;
import org.questrpg.core.Range;

/**
 * One component of a record.
 *
 * @param key its key in JSON
 * @param type what it holds, inside the {@code Optional} if it is one
 * @param optional whether it is an {@code Optional}
 * @param accessor its method
 */
public record Field(String key, ValueType type, boolean optional, Method accessor) {
    static Field of(RecordComponent component) {
        Key key = component.getAnnotation(Key.class);
        boolean optional = component.getType() == Optional.class;
        Type held = component.getGenericType();
        if (optional) {
            held = ((ParameterizedType) held).getActualTypeArguments()[0];
        }
        Method accessor = component.getAccessor();
        accessor.trySetAccessible();
        return new Field(
                key == null ? component.getName() : key.value(),
                ValueType.of(held, component.getAnnotation(Range.class)),
                optional,
                accessor);
    }

    /** What stands for it when it is left out, if it is a record that has defaults. */
    public @Nullable Object defaults() {
        return type instanceof ValueType.Nested nested ? Shape.of(nested.type()).defaults() : null;
    }

    /** Its value in a record, out of its {@code Optional}; null if that is empty. */
    public @Nullable Object in(Object record) {
        try {
            Object value = accessor.invoke(record);
            return value instanceof Optional<?> held ? held.orElse(null) : value;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot call " + accessor, e);
        }
    }
}
