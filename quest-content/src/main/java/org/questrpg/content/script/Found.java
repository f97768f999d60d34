package org.questrpg.content.script;

import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.json.Json;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/**
 * What a path such as {@code heroes[0].hp} leads to. The walk goes on by the declared types where the values end, so a
 * mistyped key is caught inside a battle that is not being fought, or an event that did not happen.
 *
 * @param path the steps so far
 * @param value null if there is none
 * @param gap why there is none, if the path broke off before its last step
 */
record Found(String path, ValueType type, @Nullable Object value, Optional<String> gap) {
    private static final Pattern STEP = Pattern.compile("\\[(\\d{1,9})]|(?:^|\\.)([^.\\[\\]]+)");
    private static final String SIZE = "size";

    /** The start of a walk through a value of a class, or through the class alone. */
    static Found root(Class<?> type, @Nullable Object value) {
        return new Found("", ValueType.of(type, null), value, Optional.empty());
    }

    Found walk(String steps) {
        Found found = this;
        Matcher step = STEP.matcher(steps);
        for (int at = 0; at < steps.length(); at = step.end()) {
            if (!step.find(at) || step.start() != at) {
                throw new Unmet(Names.quote(steps) + " is not a path. Write one as heroes[0].hp.");
            }
            found = step.group(1) != null
                    ? found.element(Integer.parseInt(step.group(1)))
                    : found.member(step.group(2));
        }
        return found;
    }

    private Found element(int index) {
        if (!(type instanceof ValueType.ListOf list)) {
            throw new Unmet(path + " is not a list, so it has no [" + index + "].");
        }
        String inner = path + "[" + index + "]";
        if (value instanceof Collection<?> elements && index >= elements.size()) {
            String reason = path + " has a size of " + elements.size() + ", and is counted from 0";
            return new Found(inner, list.element(), null, Optional.of(reason));
        }
        Object element = value instanceof Collection<?> elements ? Iterables.get(elements, index) : null;
        return new Found(inner, list.element(), element, gapBelow());
    }

    private Found member(String key) {
        if (value instanceof Record || type instanceof ValueType.Nested) {
            return component(Shape.of(value != null ? value.getClass() : ((ValueType.Nested) type).type()), key);
        } else if (type instanceof ValueType.MapOf map) {
            return entry(map, key);
        } else if (type instanceof ValueType.ListOf && key.equalsIgnoreCase(SIZE)) {
            return child(SIZE, ValueType.of(int.class, null), value instanceof Collection<?> all ? all.size() : null);
        } else if (type instanceof ValueType.ListOf) {
            throw new Unmet(path + " is a list. Write " + path + "[0] for its first element, or " + path + ".size.");
        }
        throw new Unmet((path.isEmpty() ? "The view" : path) + " has no key " + Names.quote(key) + ".");
    }

    private Found component(Shape shape, String key) {
        for (Field field : shape.fields()) {
            if (field.key().equalsIgnoreCase(key)) {
                return child(field.key(), field.type(), value == null ? null : field.in(value));
            }
        }
        String guess = Spelling.didYouMean(key, shape.keys());
        return shape.tag()
                .filter(tag -> tag.key().equalsIgnoreCase(key))
                .map(tag -> child(tag.key(), new ValueType.Text(), value == null ? null : tag.name()))
                .orElseThrow(() -> new Unmet("There is no key " + Names.quote(key)
                        + (path.isEmpty() ? "" : " in " + path) + "."
                        + (guess.isEmpty() ? " Choose from: " + String.join(", ", shape.keys()) + "." : guess)));
    }

    /** A map's keys are data, so a missing one might be mistyped, and meets no expectation. */
    private Found entry(ValueType.MapOf map, String key) {
        if (!(value instanceof Map<?, ?> entries)) {
            return child(key, map.value(), null);
        }
        Map<String, Object> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        entries.forEach((name, held) -> byName.put(Condition.plain(name), held));
        if (byName.containsKey(key)) {
            return child(key, map.value(), byName.get(key));
        }
        String reason = path + " has the keys " + Json.write(byName.keySet());
        return new Found(path + "." + key, map.value(), null, Optional.of(reason));
    }

    private Found child(String key, ValueType held, @Nullable Object inner) {
        return new Found(path.isEmpty() ? key : path + "." + key, held, inner, gapBelow());
    }

    private Optional<String> gapBelow() {
        return value != null ? Optional.empty() : gap.or(() -> Optional.of(path + " is none"));
    }
}
