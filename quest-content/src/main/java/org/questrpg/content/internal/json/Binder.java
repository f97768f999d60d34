package org.questrpg.content.internal.json;

import com.google.common.primitives.Longs;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.JsonTree;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.core.text.Spelling;

/**
 * Makes records of a tree. A value that is wrong is noted and replaced by a stand-in, so that the records' constructors
 * still run and one pass finds their problems too. Nothing built on a stand-in is ever returned.
 */
public final class Binder {
    private final List<Problem> problems;
    private final StandIns standIns = new StandIns();

    /** Whether any key may be absent, so that no record can be made. */
    private final boolean partial;

    private Scope scope = Scope.NONE;

    private Binder(List<Problem> earlier, boolean partial) {
        this.problems = new ArrayList<>(earlier);
        this.partial = partial;
    }

    /** The unknown keys and wrong values in a tree that holds only some of a record's components. */
    public static List<Problem> checkPart(JsonElement json, Class<?> type, Scope scope, String path) {
        Binder binder = new Binder(List.of(), true);
        binder.scope = scope;
        binder.value(json, new ValueType.Nested(type), null, Place.root(path));
        return binder.problems;
    }

    /** Makes a record of part of a tree. The path is where that part is, and starts each problem's. */
    public static <T> T bind(JsonElement json, Class<T> type, String path) {
        return bind(json, type, path, List.of());
    }

    static <T> T bind(JsonElement json, Class<T> type, String path, List<Problem> earlier) {
        Binder binder = new Binder(earlier, false);
        Object record = binder.value(json, ValueType.of(type, null), null, Place.root(path));
        if (record == null || !binder.problems.isEmpty()) {
            throw new InvalidDataException(binder.problems);
        }
        return type.cast(record);
    }

    /** The value, or a stand-in for it; null if a constructor refused, here or further down. */
    private @Nullable Object value(JsonElement json, ValueType type, @Nullable Object defaults, Place place) {
        if (type instanceof ValueType.Nested nested && json instanceof JsonObject object) {
            return record(object, Shape.of(nested.type()), defaults, place);
        }
        if (type instanceof ValueType.ListOf list && json instanceof JsonArray array) {
            List<Object> elements = list(array, list.element(), place);
            return elements != null && list.distinct() ? set(elements, place) : elements;
        }
        if (partial && type instanceof ValueType.ListOf && json instanceof JsonObject) {
            return null; // A change to a list, which cannot be checked without that list.
        }
        if (type instanceof ValueType.MapOf map && json instanceof JsonObject object) {
            return map(object, map, place);
        }
        if (type instanceof ValueType.Union union && json instanceof JsonObject object) {
            return variant(object, union, place);
        }
        if (type instanceof ValueType.Raw raw && raw.type().isInstance(json)) {
            return json;
        }
        if (type instanceof ValueType.Raw raw && raw.type() == JsonTree.class && json instanceof JsonObject object) {
            return new GsonTree(object);
        }
        Object scalar = json instanceof JsonPrimitive primitive ? scalar(primitive, type) : null;
        if (scalar != null) {
            return scalar;
        }
        fail(place.toString(), Wording.mismatch(type, json));
        return standIns.make(type, defaults, place);
    }

    private static @Nullable Object scalar(JsonPrimitive json, ValueType type) {
        if (type instanceof ValueType.Whole whole && json.isNumber()) {
            return whole(json.getAsNumber(), whole);
        }
        if (type instanceof ValueType.Text && json.isString()) {
            return json.getAsString();
        }
        if (type instanceof ValueType.Choice choice && json.isString()) {
            return choice.constants().get(json.getAsString().toLowerCase(Locale.ROOT));
        }
        return (type instanceof ValueType.Flag && json.isBoolean()) ? json.getAsBoolean() : null;
    }

    private static @Nullable Object whole(Number number, ValueType.Whole type) {
        if (number instanceof Double) {
            return null;
        }
        try {
            long value = number instanceof BigDecimal exact ? exact.longValueExact() : number.longValue();
            return value >= type.min() && value <= type.max() ? type.box(value) : null;
        } catch (ArithmeticException fractionOrTooLarge) {
            return null;
        }
    }

    private @Nullable List<Object> list(JsonArray array, ValueType type, Place place) {
        List<Object> elements = new ArrayList<>(array.size());
        for (int i = 0; i < array.size(); i++) {
            Object element = value(array.get(i), type, null, place.element(i));
            if (element != null) {
                elements.add(element);
            }
        }
        return elements.size() == array.size() ? Collections.unmodifiableList(elements) : null;
    }

    private Set<Object> set(List<Object> elements, Place place) {
        Set<Object> set = new LinkedHashSet<>();
        for (int i = 0; i < elements.size(); i++) {
            if (!set.add(elements.get(i))) {
                failUnlessCausedByAStandIn(place.element(i).toString(), "is listed twice. Keep one.");
            }
        }
        return Collections.unmodifiableSet(set);
    }

    private @Nullable Object map(JsonObject object, ValueType.MapOf type, Place place) {
        Map<Object, Object> map = new LinkedHashMap<>();
        boolean complete = true;
        for (String name : object.keySet()) {
            Place member = place.child(name);
            Long number = type.key() instanceof ValueType.Whole ? Longs.tryParse(name) : null;
            JsonPrimitive typed = number == null ? new JsonPrimitive(name) : new JsonPrimitive(number);
            Object key = scalar(typed, type.key());
            Object value = value(object.get(name), type.value(), null, member);
            if (key == null) {
                fail(member.toString(), Wording.unknownKey(type.key(), name));
            } else if (value != null && map.put(key, value) != null) {
                fail(member.toString(), "is given twice. Keep one.");
            }
            complete &= value != null;
        }
        return complete ? Collections.unmodifiableMap(map) : null;
    }

    private @Nullable Object variant(JsonObject object, ValueType.Union union, Place place) {
        Map<String, Shape> variants = scope.variants(union);
        String key = object.has(union.key())
                ? union.key()
                : Spelling.closest(union.key(), object.keySet()).orElse(union.key());
        JsonElement tag = object.get(key);
        Shape shape = tag instanceof JsonPrimitive word
                ? variants.get(word.getAsString().toLowerCase(Locale.ROOT))
                : null;
        if (shape != null && key.equals(union.key())) {
            return record(object, shape, null, place);
        } else if (shape != null) {
            fail(place.child(key).toString(), Wording.unknownKey(Optional.of(union.key()), List.of()));
        } else {
            fail(
                    place.child(union.key()).toString(),
                    Wording.badTag(union.key(), object.get(union.key()), variants.keySet()));
        }
        return null;
    }

    private @Nullable Object record(JsonObject object, Shape shape, @Nullable Object outerDefaults, Place place) {
        Scope outer = scope;
        scope = scope.inside(shape);
        Object defaults = outerDefaults == null ? shape.defaults() : outerDefaults;
        Map<String, String> misspelled = unknownKeys(object, shape, place);
        @Nullable Object[] components = new Object[shape.fields().size()];
        boolean complete = true;
        for (int i = 0; i < components.length; i++) {
            Field field = shape.fields().get(i);
            String typed = misspelled.getOrDefault(field.key(), field.key());
            Object fallback = defaults == null ? null : field.in(defaults);
            components[i] = component(object.get(typed), field, fallback, place.child(typed));
            complete &= components[i] != null;
        }
        scope = outer;
        return complete && !partial ? create(shape, components, place) : null;
    }

    private @Nullable Object component(
            @Nullable JsonElement json, Field field, @Nullable Object fallback, Place place) {
        if (json != null) {
            Object value = value(json, field.type(), fallback, place);
            return field.optional() && value != null ? Optional.of(value) : value;
        }
        if (field.optional()) {
            return Optional.ofNullable(fallback);
        }
        if (fallback != null || partial) {
            return fallback;
        }
        Object defaults = field.defaults();
        if (defaults != null) {
            return defaults;
        }
        fail(place.toString(), "missing. Add it, as " + field.type().expected() + ".");
        return standIns.make(field.type(), null, place);
    }

    /** Reports them, and gives what was typed for each absent key that was probably meant: one slip is one problem. */
    private Map<String, String> unknownKeys(JsonObject object, Shape shape, Place place) {
        Map<String, String> misspelled = new HashMap<>();
        for (String key : object.keySet()) {
            if (!shape.keys().contains(key) && !isTag(key, shape)) {
                List<String> absent = shape.keys().stream()
                        .filter(known -> !object.has(known) && !misspelled.containsKey(known))
                        .toList();
                Optional<String> meant = Spelling.closest(key, absent);
                if (meant.isPresent()) {
                    misspelled.put(meant.get(), key);
                    standIns.note(place.child(meant.get()));
                }
                fail(
                        place.child(key).toString(),
                        Wording.unknownKey(meant.or(() -> Spelling.closest(key, shape.keys())), shape));
            }
        }
        return misspelled;
    }

    private static boolean isTag(String key, Shape shape) {
        return shape.tag().filter(tag -> tag.key().equals(key)).isPresent();
    }

    private @Nullable Object create(Shape shape, @Nullable Object[] components, Place place) {
        try {
            return shape.create(components);
        } catch (InvalidDataException e) {
            String path = place.toString();
            for (Problem problem : e.problems()) {
                String dot = path.isEmpty()
                                || problem.path().isEmpty()
                                || problem.path().startsWith("[")
                        ? ""
                        : ".";
                failUnlessCausedByAStandIn(path + dot + problem.path(), problem.message());
            }
        } catch (IllegalArgumentException e) {
            failUnlessCausedByAStandIn(place.toString(), String.valueOf(e.getMessage()));
        }
        return null;
    }

    private void failUnlessCausedByAStandIn(String path, String message) {
        if (!standIns.mayExplain(path)) {
            fail(path, message);
        }
    }

    private void fail(String path, String message) {
        problems.add(new Problem(path, message));
        if (problems.size() >= Document.MAX_PROBLEMS) {
            problems.add(new Problem("", "checking stopped after " + Document.MAX_PROBLEMS + " problems"));
            throw new InvalidDataException(problems);
        }
    }
}
