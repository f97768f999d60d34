package org.questrpg.content.internal.json;

import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.internal.Records;

/**
 * Streams what is only ever read by a frontend, such as a scene, without the components of its records that say nothing:
 * those that are empty, false or in the plain tone.
 */
public final class BriefPrinter {
    private static final int USUAL_LENGTH = 512;
    private static final Set<Class<?>> REMEMBERED = Set.of(Sheet.class, Choice.class, Grid.Tile.class);

    // Most of a scene is as it was a step ago, and writing it again was a third of a server's work.
    private Map<Record, String> last = Map.of();
    private Map<Record, String> current = new HashMap<>();
    private int lastLength;
    private IdentityHashMap<Record, Map<String, Object>> replaced = new IdentityHashMap<>();

    /** One line of JSON. */
    public static String text(Object value) {
        return new BriefPrinter().text(value, new IdentityHashMap<>());
    }

    /** The same, in which some records have other members than their own. It is not thread-safe. */
    public String text(Object value, IdentityHashMap<Record, Map<String, Object>> replacements) {
        replaced = replacements;
        last = current;
        current = new HashMap<>();
        String text = printed(out -> value(value, out), lastLength + USUAL_LENGTH);
        lastLength = text.length();
        return text;
    }

    private interface Printing {
        void to(JsonWriter out) throws IOException;
    }

    private static String printed(Printing printing, int room) {
        StringBuilder text = new StringBuilder(room);
        try {
            printing.to(new JsonWriter(CharStreams.asWriter(text)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A record's tag and the components that say something, in a map that may be changed. */
    public static Map<String, Object> members(Record record) {
        Map<String, Object> members = new LinkedHashMap<>();
        Records.Layout layout = Records.layout(record.getClass());
        Records.Tag tag = layout.tag();
        if (tag != null) {
            members.put(tag.key(), tag.name());
        }
        for (Records.Field field : layout.fields()) {
            Object value = field.of(record);
            if (!isBlank(value)) {
                members.put(field.key(), value instanceof Optional<?> present ? present.orElseThrow() : value);
            }
        }
        return members;
    }

    private static boolean isBlank(Object value) {
        if (value instanceof String text) {
            return text.isEmpty();
        } else if (value instanceof List<?> list) {
            return list.isEmpty();
        } else if (value instanceof Optional<?> optional) {
            return optional.isEmpty();
        } else if (value instanceof Text text) {
            return text.isEmpty();
        } else if (value instanceof Picture picture) {
            return picture.ids().isEmpty();
        }
        return value == Tone.PLAIN || value.equals(false);
    }

    private void value(Object value, JsonWriter out) throws IOException {
        if (value instanceof String text) {
            out.value(text);
        } else if (value instanceof Number number) {
            out.value(number.longValue());
        } else if (value instanceof Boolean flag) {
            out.value(flag);
        } else if (value instanceof Enum<?> constant) {
            out.value(Records.key(constant));
        } else if (value instanceof Text text) {
            value(text.spans().stream().map(BriefPrinter::span).toList(), out);
        } else if (value instanceof Record record) {
            record(record, out);
        } else if (value instanceof Map<?, ?> map) {
            object(map, out);
        } else if (value instanceof Collection<?> elements) {
            out.beginArray();
            for (Object element : elements) {
                value(element, out);
            }
            out.endArray();
        } else {
            throw new IllegalArgumentException(value.getClass() + " has no JSON form");
        }
    }

    private void record(Record record, JsonWriter out) throws IOException {
        Map<String, Object> replacement = replaced.get(record);
        if (replacement != null) {
            object(replacement, out);
        } else if (REMEMBERED.contains(record.getClass())) {
            String known = last.get(record);
            String json = known != null ? known : printed(part -> object(members(record), part), USUAL_LENGTH);
            current.put(record, json);
            out.jsonValue(json);
        } else {
            object(members(record), out);
        }
    }

    private void object(Map<?, ?> map, JsonWriter out) throws IOException {
        out.beginObject();
        for (Map.Entry<?, ?> member : map.entrySet()) {
            out.name(Records.key(member.getKey()));
            value(member.getValue(), out);
        }
        out.endObject();
    }

    private static Object span(Text.Span span) {
        Style style = span.style();
        return style.equals(Style.PLAIN) ? span.text() : new Styled(span.text(), style.tone(), style.bold());
    }

    private record Styled(String text, Tone tone, boolean bold) {}
}
