package org.questrpg.content.internal.json;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a record class looks in JSON. Reading, writing and the schema all go by it, so they cannot disagree. */
public final class Shape {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    private final Class<?> type;
    private final List<Field> fields;
    private final List<String> keys;
    private final Constructor<?> constructor;
    private final @Nullable Object defaults;

    private Shape(Class<?> type) {
        this.type = type;
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        List<Field> found = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < components.length; i++) {
            parameters[i] = components[i].getType();
            found.add(Field.of(components[i]));
            names.add(found.get(i).key());
        }
        fields = List.copyOf(found);
        keys = List.copyOf(names);
        try {
            constructor = type.getDeclaredConstructor(parameters);
            constructor.trySetAccessible();
            defaults = defaultsOf(type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot map " + type + " to JSON", e);
        }
    }

    /** The shape of a record class. */
    public static Shape of(Class<?> type) {
        return SHAPES.get(type);
    }

    private static @Nullable Object defaultsOf(Class<?> type) throws IllegalAccessException {
        for (java.lang.reflect.Field constant : type.getFields()) {
            if (constant.getName().equals("DEFAULTS")) {
                return constant.get(null);
            }
        }
        return null;
    }

    /** The record class. */
    public Class<?> type() {
        return type;
    }

    /** The components, in order. */
    public List<Field> fields() {
        return fields;
    }

    /** The components' keys, in order. */
    public List<String> keys() {
        return keys;
    }

    /** The keys that cannot be left out, unless an outer record has defaults. */
    public List<String> requiredKeys() {
        return fields.stream()
                .filter(field -> !field.optional() && field.defaults() == null)
                .map(Field::key)
                .toList();
    }

    /** The record that supplies whatever is left out, if the class has one. */
    public @Nullable Object defaults() {
        return defaults;
    }

    /** Calls the constructor, and lets what it throws pass. */
    Object create(@Nullable Object[] components) {
        try {
            return constructor.newInstance(components);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            throw new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot call " + constructor, e);
        }
    }
}
