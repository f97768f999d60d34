package org.questrpg.content.internal.json;

import com.google.common.primitives.Primitives;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.internal.Records;

/**
 * One component of a record.
 *
 * @param type what it holds, inside the {@code Optional} if it is one
 * @param optional whether it is an {@code Optional}
 * @param component what the record declares
 */
public record Field(ValueType type, boolean optional, Records.Field component) {
    static Field of(Records.Field component) {
        boolean optional = component.accessor().getReturnType() == Optional.class;
        Type held = component.accessor().getGenericReturnType();
        if (optional) {
            held = ((ParameterizedType) held).getActualTypeArguments()[0];
        }
        return new Field(ValueType.of(held, component.range()), optional, component);
    }

    /** Its key in JSON. */
    public String key() {
        return component.key();
    }

    /** Whether it cannot be left out, unless an outer record has defaults. */
    public boolean isRequired() {
        return !optional && defaults() == null;
    }

    /** The class of what it holds, inside its {@code Optional} and its list or set, and boxed. */
    public Class<?> innerClass() {
        Type held = component.accessor().getGenericReturnType();
        int layers = (optional ? 1 : 0) + (type instanceof ValueType.ListOf ? 1 : 0);
        for (int i = 0; i < layers; i++) {
            held = ((ParameterizedType) held).getActualTypeArguments()[0];
        }
        Type raw = held instanceof ParameterizedType generic ? generic.getRawType() : held;
        return raw instanceof Class<?> named ? Primitives.wrap(named) : Object.class;
    }

    /** What stands for it when it is left out, if it is omittable or a record that has defaults. */
    public @Nullable Object defaults() {
        if (component.omitted() != null && !optional) {
            return component.omitted();
        }
        return type instanceof ValueType.Nested nested ? Shape.of(nested.type()).defaults() : null;
    }

    /** Its value in a record, out of its {@code Optional}; null if that is empty. */
    public @Nullable Object in(Object record) {
        Object value = component.of(record);
        return value instanceof Optional<?> held ? held.orElse(null) : value;
    }
}
