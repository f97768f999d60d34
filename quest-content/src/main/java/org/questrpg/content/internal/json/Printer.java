package org.questrpg.content.internal.json;

import com.google.common.io.CharStreams;
import com.google.gson.FormattingStyle;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;

/** Streams values as JSON. Laid out for people, an object or a short list of plain values takes one line. */
public final class Printer {
    private static final FormattingStyle ONE_LINE = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);
    private static final int LONGEST_LIST_ON_A_LINE = 8;
    private static final int MOST_KEYS_ON_A_LINE = 9;

    private final JsonWriter out;

    private Printer(Writer text, boolean pretty) {
        out = new JsonWriter(text);
        out.setFormattingStyle(pretty ? FormattingStyle.PRETTY : FormattingStyle.COMPACT);
    }

    public static String text(Object value, boolean pretty) {
        StringBuilder text = new StringBuilder();
        try {
            print(value, pretty, CharStreams.asWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static void print(Object value, boolean pretty, Writer text) throws IOException {
        new Printer(text, pretty).value(value, pretty, true);
        if (pretty) {
            text.write('\n');
        }
    }

    private void value(@Nullable Object given, boolean spread, boolean root) throws IOException {
        Object value = plain(given);
        if (value instanceof Map<?, ?> members) {
            object(members, spread, spread && (root || !fitsALine(members)));
        } else if (value instanceof Collection<?> elements) {
            list(elements, spread, spread && !fitsALine(elements));
        } else if (value instanceof String text) {
            out.value(text);
        } else if (value instanceof Integer || value instanceof Long) {
            out.value(((Number) value).longValue());
        } else if (value instanceof Number number) {
            out.value(number);
        } else if (value instanceof Boolean flag) {
            out.value(flag);
        } else if (value == null) {
            out.nullValue();
        } else {
            throw new IllegalArgumentException(value.getClass() + " has no JSON form");
        }
    }

    private void object(Map<?, ?> members, boolean outerSpread, boolean spread) throws IOException {
        out.beginObject();
        restyle(outerSpread && !spread, ONE_LINE);
        for (Map.Entry<?, ?> member : members.entrySet()) {
            if (!(member.getValue() instanceof Optional<?> optional && optional.isEmpty())) {
                out.name(String.valueOf(plain(member.getKey())));
                value(member.getValue(), spread, false);
            }
        }
        out.endObject();
        restyle(outerSpread, FormattingStyle.PRETTY);
    }

    private void list(Collection<?> elements, boolean outerSpread, boolean spread) throws IOException {
        out.beginArray();
        restyle(outerSpread && !spread, ONE_LINE);
        for (Object element : elements) {
            value(element, spread, false);
        }
        out.endArray();
        restyle(outerSpread, FormattingStyle.PRETTY);
    }

    private void restyle(boolean wanted, FormattingStyle style) {
        if (wanted) {
            out.setFormattingStyle(style);
        }
    }

    private static boolean fitsALine(@Nullable Object given) {
        Object value = plain(given);
        if (value instanceof Map<?, ?> members) {
            return members.size() <= MOST_KEYS_ON_A_LINE
                    && members.values().stream().allMatch(Printer::isFlat);
        }
        return isFlat(value);
    }

    private static boolean isFlat(@Nullable Object given) {
        Object value = plain(given);
        if (value instanceof Collection<?> elements) {
            return elements.size() <= LONGEST_LIST_ON_A_LINE
                    && elements.stream().allMatch(Printer::isFlat);
        }
        return !(value instanceof Map);
    }

    /** The map, collection, text, number, boolean or null that stands for a value. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof GsonTree tree) {
            return plainTree(tree.object());
        } else if (value instanceof Record record) {
            return Json.fields(record);
        } else if (value instanceof Enum<?> constant) {
            return Json.name(constant);
        } else if (value instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        }
        return value instanceof JsonElement tree ? plainTree(tree) : value;
    }

    private static @Nullable Object plainTree(JsonElement tree) {
        if (tree instanceof JsonObject object) {
            return object.asMap();
        } else if (tree instanceof JsonArray array) {
            return array.asList();
        } else if (tree instanceof JsonPrimitive scalar) {
            if (scalar.isBoolean()) {
                return scalar.getAsBoolean();
            }
            return scalar.isNumber() ? scalar.getAsNumber() : scalar.getAsString();
        }
        return null;
    }
}
