package org.questrpg.core.internal;

import com.google.common.base.CaseFormat;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.Tagged;

/** Reads records by reflection, so that hashing, validation and JSON cannot fall out of step with their components. */
public final class Records {
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return layOut(type);
        }
    };

    /** What tells a record from the others of its {@link Tagged} interface. */
    public record Tag(String key, String name) {}

    /** A record class: its components in order, and its tag if it has one. */
    public record Layout(List<Field> fields, @Nullable Tag tag, Constructor<?> constructor) {
        /** Calls the constructor, and lets what it throws pass. */
        public Object create(@Nullable Object[] components) {
            try {
                return constructor.newInstance(components);
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof RuntimeException refusal) {
                    throw refusal;
                }
                throw new IllegalStateException(e);
            } catch (ReflectiveOperationException e) {
                throw outOfReach(constructor.getDeclaringClass(), e);
            }
        }
    }

    /** A component. If it is {@link Omittable}, {@code omitted} is its default. */
    public record Field(
            String key, @Nullable Range range, @Nullable Object omitted, boolean written, Method accessor) {
        public Object of(Object owner) {
            try {
                return Objects.requireNonNull(accessor.invoke(owner), key);
            } catch (ReflectiveOperationException e) {
                throw outOfReach(accessor.getDeclaringClass(), e);
            }
        }

        public boolean omits(Object value) {
            return omitted != null && omitted.equals(value);
        }
    }

    private Records() {}

    public static Layout layout(Class<?> type) {
        return LAYOUTS.get(type);
    }

    public static List<Field> fields(Record record) {
        return layout(record.getClass()).fields();
    }

    /** {@code battle-started} for {@code BattleStarted}. */
    public static String hyphenated(Class<?> type) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
    }

    /** What JSON calls a map's key or an enum's constant: {@code goal-reached} for {@code GOAL_REACHED}. */
    public static String key(Object key) {
        return key instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : key.toString();
    }

    private static Layout layOut(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < components.length; i++) {
            parameters[i] = components[i].getType();
            fields.add(field(components[i]));
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            constructor.trySetAccessible(); // Another game's records need not be public.
            return new Layout(List.copyOf(fields), tag(type, type), constructor);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field field(RecordComponent component) {
        Key key = component.getAnnotation(Key.class);
        Omittable omittable = component.getAnnotation(Omittable.class);
        Method accessor = component.getAccessor();
        accessor.trySetAccessible();
        return new Field(
                key == null ? component.getName() : key.value(),
                component.getAnnotation(Range.class),
                omittable == null ? null : omitted(component.getType(), omittable.value()),
                omittable == null || omittable.written(),
                accessor);
    }

    private static @Nullable Tag tag(Class<?> record, Class<?> type) {
        for (Class<?> parent : type.getInterfaces()) {
            Tagged tagged = parent.getAnnotation(Tagged.class);
            if (tagged != null) {
                Key name = record.getAnnotation(Key.class);
                return new Tag(tagged.value(), name == null ? hyphenated(record) : name.value());
            }
            Tag inherited = tag(record, parent);
            if (inherited != null) {
                return inherited;
            }
        }
        return null;
    }

    private static Object omitted(Class<?> type, int number) {
        if (type == int.class) {
            return number;
        } else if (type == long.class) {
            return (long) number;
        } else if (type == boolean.class) {
            return false;
        } else if (type == String.class) {
            return "";
        } else if (type == List.class) {
            return List.of();
        } else if (type == Set.class) {
            return Set.of();
        } else if (type == Map.class) {
            return Map.of();
        } else if (type == Optional.class) {
            return Optional.empty();
        } else if (type.isEnum()) {
            Object[] constants = type.getEnumConstants();
            return Arrays.stream(constants)
                    .filter(constant -> ((Enum<?>) constant).name().equals("NONE"))
                    .findFirst()
                    .orElse(constants[0]);
        } else if (type.isRecord()) {
            return emptyRecord(layout(type));
        }
        throw new IllegalStateException("a " + type.getName() + " has no default, so it cannot be @Omittable");
    }

    private static Object emptyRecord(Layout layout) {
        List<Object> components = new ArrayList<>();
        for (Field field : layout.fields()) {
            Object omitted = field.accessor().getReturnType() == Optional.class ? Optional.empty() : field.omitted();
            if (omitted == null) {
                throw new IllegalStateException(field.accessor() + " is required, so its record cannot be @Omittable");
            }
            components.add(omitted);
        }
        return layout.create(components.toArray());
    }

    private static IllegalStateException outOfReach(Class<?> type, ReflectiveOperationException cause) {
        String mend = cause instanceof IllegalAccessException
                ? ". Add \"opens " + type.getPackageName() + ";\" to its module-info.java."
                : "";
        return new IllegalStateException("cannot use " + type.getName() + mend, cause);
    }
}
