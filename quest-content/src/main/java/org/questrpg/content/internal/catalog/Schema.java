package org.questrpg.content.internal.catalog;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.internal.json.Field;
import org.questrpg.content.internal.json.Scope;
import org.questrpg.content.internal.json.Shape;
import org.questrpg.content.internal.json.ValueType;
import org.questrpg.content.json.Json;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.text.Names;

/**
 * Writes a JSON Schema from the same {@link Shape shapes} that the loader reads by. It covers keys, types and ranges;
 * what depends on several values at once is left to the loader.
 */
public final class Schema {
    private static final String DIALECT = "http://json-schema.org/draft-07/schema#";
    private static final String CONTROL_CHARACTERS = "[\\u0000-\\u001f\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u2069]";

    private final CatalogType<?> type;
    private final Properties descriptions;

    private final Scope scope;

    /** The tagged unions, each written once, since one may hold itself. */
    private final Map<String, Object> definitions = object();

    /** Where a value stands, which decides whether a file may give a {@link ListChange} there. */
    private enum Depth {
        ROOT,
        SETTING,
        ENTRY,
        FIELD,
        REPLACED;

        Depth inside() {
            return switch (this) {
                case ROOT, SETTING -> SETTING;
                case ENTRY -> FIELD;
                case FIELD, REPLACED -> REPLACED;
            };
        }
    }

    private Schema(CatalogType<?> type) {
        this.type = type;
        descriptions = type.descriptions();
        scope = Scope.NONE.inside(type.shape());
    }

    /** The schema of one game's files, both whole catalogs and those that extend another. */
    public static String of(CatalogType<?> type) {
        return Json.pretty(new Schema(type).root());
    }

    private Map<String, Object> root() {
        Map<String, Map<String, Object>> header = ImmutableMap.of(
                Keys.SCHEMA, object("type", "string"),
                Keys.GAME, anyCase(List.of(type.game())),
                Keys.FORMAT, object("const", Keys.CURRENT_FORMAT),
                Keys.EXTENDS, anyCase(List.of(Keys.BUILT_IN)),
                Keys.REMOVE, object("type", "array", "uniqueItems", true, "items", id()));
        Map<String, Object> properties = object();
        header.forEach((key, schema) -> properties.put(key, described(key, schema)));
        properties.putAll(properties(type.shape(), null, Depth.ROOT));
        Map<String, Object> root = object(
                "$schema",
                DIALECT,
                "title",
                "A catalog for " + type.title(),
                "type",
                "object",
                "properties",
                properties,
                "additionalProperties",
                false,
                "if",
                object("required", List.of(Keys.EXTENDS)),
                "else",
                whole());
        if (!definitions.isEmpty()) {
            root.put("definitions", definitions);
        }
        return root;
    }

    /** What a file must hold besides, if it extends nothing. */
    private Map<String, Object> whole() {
        List<String> required = new ArrayList<>(List.of(Keys.GAME, Keys.FORMAT));
        Map<String, Object> lists = object(Keys.REMOVE, false);
        for (Field field : type.shape().fields()) {
            if (field.type() instanceof ValueType.ListOf list && list.element() instanceof ValueType.Nested row) {
                Map<String, Object> items =
                        object("required", Shape.of(row.type()).requiredKeys());
                lists.put(field.key(), object("type", "array", "items", items));
            } else if (field.type() instanceof ValueType.ListOf) {
                lists.put(field.key(), object("type", "array"));
            }
        }
        required.addAll(type.shape().requiredKeys());
        return object("required", required, "properties", lists);
    }

    private Map<String, Object> properties(Shape shape, @Nullable Object outerDefaults, Depth depth) {
        Object defaults = outerDefaults == null ? shape.defaults() : outerDefaults;
        Map<String, Object> properties = object();
        for (Field field : shape.fields()) {
            Object fallback = defaults == null ? field.defaults() : field.in(defaults);
            Map<String, Object> property =
                    described(topic(shape, field), value(field.key(), field.type(), fallback, depth));
            if (fallback != null && !(fallback instanceof Record) && isAllowed(fallback, field.type())) {
                property.put("default", fallback);
            }
            properties.put(field.key(), property);
        }
        return properties;
    }

    /** An omittable number's default may stand for "none", which is said by leaving the key out. */
    private static boolean isAllowed(Object value, ValueType type) {
        return !(type instanceof ValueType.Whole whole && value instanceof Number number)
                || (number.longValue() >= whole.min() && number.longValue() <= whole.max());
    }

    private Map<String, Object> described(String topic, Map<String, Object> schema) {
        Map<String, Object> described =
                descriptions.containsKey(topic) ? object("description", descriptions.getProperty(topic)) : object();
        described.putAll(schema);
        return described;
    }

    private String topic(Shape shape, Field field) {
        String particular = shape.type().getSimpleName() + "." + field.key();
        return descriptions.containsKey(particular) ? particular : field.key();
    }

    private Map<String, Object> value(String key, ValueType value, @Nullable Object defaults, Depth depth) {
        if (value instanceof ValueType.Whole whole) {
            return object("type", "integer", "minimum", whole.min(), "maximum", whole.max());
        } else if (value instanceof ValueType.Choice choice) {
            return anyCase(choice.constants().keySet());
        } else if (value instanceof ValueType.ListOf list) {
            return list(key, list, depth);
        } else if (value instanceof ValueType.MapOf map) {
            Map<String, Object> schema =
                    object("type", "object", "additionalProperties", value("", map.value(), null, depth.inside()));
            if (map.key() instanceof ValueType.Choice keys) {
                schema.put("propertyNames", anyCase(keys.constants().keySet()));
            }
            return schema;
        } else if (value instanceof ValueType.Union union) {
            return union(union);
        } else if (value instanceof ValueType.Nested nested) {
            Map<String, Object> properties = properties(Shape.of(nested.type()), defaults, depth.inside());
            return object("type", "object", "properties", properties, "additionalProperties", false);
        } else if (value instanceof ValueType.Flag) {
            return object("type", "boolean");
        }
        return switch (key) {
            case Keys.ID -> id();
            case Keys.NAME -> name();
            default -> object("type", "string");
        };
    }

    private Map<String, Object> list(String key, ValueType.ListOf list, Depth depth) {
        Shape row = list.element() instanceof ValueType.Nested nested ? Shape.of(nested.type()) : null;
        boolean ofEntries = depth == Depth.ROOT && row != null && row.keys().contains(Keys.ID);
        Map<String, Object> items = value(key, list.element(), null, ofEntries ? Depth.ENTRY : Depth.REPLACED);
        if (row != null) {
            items.put("required", ofEntries ? List.of(Keys.ID) : row.requiredKeys());
        }
        Map<String, Object> schema = object("type", "array", "maxItems", Checks.MAX_ENTRIES, "items", items);
        if (list.distinct()) {
            schema.put("uniqueItems", true);
        }
        return ofEntries || depth == Depth.REPLACED ? schema : orChange(schema);
    }

    /** The keywords of an array and those of an object stand side by side, and each kind ignores the other's. */
    private Map<String, Object> orChange(Map<String, Object> list) {
        Map<String, Object> ids = object("type", "array", "uniqueItems", true, "items", object("type", "string"));
        Map<String, Object> keys =
                object(Keys.ADD, described("list.add", list), Keys.REMOVE, described("list.remove", ids));
        Map<String, Object> either = new LinkedHashMap<>(list);
        either.putAll(object(
                "type",
                List.of("array", "object"),
                "properties",
                keys,
                "additionalProperties",
                false,
                "minProperties",
                1));
        return either;
    }

    /** Each record's keys hang on an "if", so that an editor complains of the chosen record alone. */
    private Map<String, Object> union(ValueType.Union union) {
        String name = Json.name(union.type());
        if (!definitions.containsKey(name)) {
            Map<String, Shape> variants = scope.variants(union);
            List<Object> cases = new ArrayList<>();
            Map<String, Object> tags = object(union.key(), described(union.key(), anyCase(variants.keySet())));
            List<String> required = List.of(union.key());
            definitions.put(name, object("type", "object", "required", required, "properties", tags, "allOf", cases));
            variants.forEach((tag, shape) -> {
                Map<String, Object> properties = object(union.key(), true);
                properties.putAll(properties(shape, null, Depth.REPLACED));
                cases.add(object(
                        "if",
                        object("required", required, "properties", object(union.key(), anyCase(List.of(tag)))),
                        "then",
                        object(
                                "required",
                                shape.requiredKeys(),
                                "properties",
                                properties,
                                "additionalProperties",
                                false)));
            });
        }
        return object("$ref", "#/definitions/" + name);
    }

    private static Map<String, Object> id() {
        return object("type", "string", "maxLength", Names.MAX_LENGTH, "pattern", "^[0-9-]*[a-z][a-z0-9-]*$");
    }

    private static Map<String, Object> name() {
        return object(
                "type",
                "string",
                "maxLength",
                Names.MAX_LENGTH,
                "pattern",
                "\\S",
                "not",
                object("pattern", CONTROL_CHARACTERS));
    }

    /** Editors offer the enum's words. The pattern accepts them in any case, for which a schema has no flag. */
    private static Map<String, Object> anyCase(Collection<String> words) {
        StringBuilder pattern = new StringBuilder();
        for (char character : String.join("|", words).toCharArray()) {
            boolean letter = Character.isLetter(character);
            pattern.append(letter ? "[" + character + Character.toUpperCase(character) + "]" : character);
        }
        return object(
                "type", "string", "anyOf", List.of(object("enum", words), object("pattern", "^(" + pattern + ")$")));
    }

    private static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }
}
