package org.questrpg.content.internal.json;

import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.internal.Records;

/**
 * Streams what is only ever read by a frontend, such as a scene, without the components of its records that say nothing:
 * those that are empty, false or in the plain tone.
 */
public final class BriefPrinter {
    private final JsonWriter out;
    private final Function<Record, Map<String, Object>> members;

    private BriefPrinter(StringBuilder text, Function<Record, Map<String, Object>> members) {
        this.out = new JsonWriter(CharStreams.asWriter(text));
        this.members = members;
    }

    /** One line of JSON, in which each record has the members that the function gives. */
    public static String text(Object value, Function<Record, Map<String, Object>> members) {
        StringBuilder text = new StringBuilder();
        try {
            new BriefPrinter(text, members).value(value);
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

    private void value(Object value) throws IOException {
        if (value instanceof String text) {
            out.value(text);
        } else if (value instanceof Number number) {
            out.value(number.longValue());
        } else if (value instanceof Boolean flag) {
            out.value(flag);
        } else if (value instanceof Enum<?> constant) {
            out.value(Records.key(constant));
        } else if (value instanceof Text text) {
            value(text.spans().stream().map(BriefPrinter::span).toList());
        } else if (value instanceof Record record) {
            object(members.apply(record));
        } else if (value instanceof Map<?, ?> map) {
            object(map);
        } else if (value instanceof Collection<?> elements) {
            out.beginArray();
            for (Object element : elements) {
                value(element);
            }
            out.endArray();
        } else {
            throw new IllegalArgumentException(value.getClass() + " has no JSON form");
        }
    }

    private void object(Map<?, ?> map) throws IOException {
        out.beginObject();
        for (Map.Entry<?, ?> member : map.entrySet()) {
            out.name(Records.key(member.getKey()));
            value(member.getValue());
        }
        out.endObject();
    }

    private static Object span(Text.Span span) {
        Style style = span.style();
        return style.equals(Style.PLAIN) ? span.text() : new Styled(span.text(), style.tone(), style.bold());
    }

    private record Styled(String text, Tone tone, boolean bold) {}
}
