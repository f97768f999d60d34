package org.questrpg.content.internal.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.internal.Records;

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
    private final Records.Layout layout;
    private final List<Class<?>> variants;
    private final @Nullable Object defaults;

    private Shape(Class<?> type) {
        this.type = type;
        layout = Records.layout(type);
        variants = Scope.listedOn(type);
        List<Field> found = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Records.Field component : layout.fields()) {
            found.add(Field.of(component));
            names.add(component.key());
        }
        fields = List.copyOf(found);
        keys = List.copyOf(names);
        try {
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
                constant.trySetAccessible();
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

    /** What a key holds, if it is one of the record's. */
    public @Nullable ValueType typeOf(String key) {
        int index = keys.indexOf(key);
        return index < 0 ? null : fields.get(index).type();
    }

    /** The keys that cannot be left out, unless an outer record has defaults. */
    public List<String> requiredKeys() {
        return fields.stream().filter(Field::isRequired).map(Field::key).toList();
    }

    /** The record that supplies whatever is left out, if the class has one. */
    public @Nullable Object defaults() {
        return defaults;
    }

    /** Its tag, if it is a record of a tagged union. */
    public Optional<Records.Tag> tag() {
        return Optional.ofNullable(layout.tag());
    }

    /** Whether a component's value must be written, for it to be read back. */
    public boolean writes(Field field, Object value) {
        return field.component().written()
                || !field.component().omits(value)
                || (defaults != null && !value.equals(field.in(defaults)));
    }

    /** The records that it adds to the tagged unions inside it. */
    List<Class<?>> variants() {
        return variants;
    }

    Object create(@Nullable Object[] components) {
        return layout.create(components);
    }
}
