package org.questrpg.core.internal;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Hashes a snapshot: FarmHash Fingerprint64 of a UTF-8 text in which a record is <code>{key=value;...}</code> in the
 * order of its components, a list is {@code [value,...]}, an enum is its name, and a string is its length, a colon and
 * itself. A tagged record has its tag in front. A set is a list in the order of its elements' texts, and a map is a set
 * of {@code key=value}, so equal ones hash alike. A component that is 0, false or empty, or has the default that {@code
 * Omittable} gives it, is left out, so state added in a later release changes no hash until it is used.
 */
public final class StateHash {
    private StateHash() {}

    /** Sixteen hexadecimal digits that stand for a snapshot. */
    public static String of(Record snapshot) {
        StringBuilder text = new StringBuilder();
        encode(snapshot, text);
        long hash = Hashing.farmHashFingerprint64()
                .hashBytes(text.toString().getBytes(StandardCharsets.UTF_8))
                .asLong();
        return HexFormat.of().toHexDigits(hash);
    }

    private static void encode(Object value, StringBuilder text) {
        if (value instanceof Record record) {
            encodeRecord(record, text);
        } else if (value instanceof List<?> list) {
            text.append('[');
            for (Object element : list) {
                encode(element, text);
                text.append(',');
            }
            text.append(']');
        } else if (value instanceof Set<?> set) {
            encodeSorted(set, text);
        } else if (value instanceof Map<?, ?> map) {
            encodeSorted(map.entrySet(), text);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            encode(entry.getKey(), text);
            encode(entry.getValue(), text.append('='));
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> encode(present, text));
        } else if (value instanceof String string) {
            text.append(string.length()).append(':').append(string);
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (value instanceof Integer || value instanceof Long || value instanceof Boolean) {
            text.append(value);
        } else {
            throw new IllegalArgumentException(
                    "a snapshot cannot hold a " + value.getClass().getName());
        }
    }

    private static void encodeSorted(Set<?> elements, StringBuilder text) {
        List<StringBuilder> texts = new ArrayList<>();
        for (Object element : elements) {
            StringBuilder one = new StringBuilder();
            encode(element, one);
            texts.add(one.append(','));
        }
        Collections.sort(texts);
        text.append('[').append(String.join("", texts)).append(']');
    }

    private static void encodeRecord(Record record, StringBuilder text) {
        Records.Layout layout = Records.layout(record.getClass());
        if (layout.tag() != null) {
            text.append(layout.tag().name());
        }
        text.append('{');
        for (Records.Field field : layout.fields()) {
            Object value = field.of(record);
            if (field.omitted() == null ? !isDefault(value) : !field.omits(value)) {
                encode(value, text.append(field.key()).append('='));
                text.append(';');
            }
        }
        text.append('}');
    }

    private static boolean isDefault(Object value) {
        return value.equals(0)
                || value.equals(0L)
                || value.equals(false)
                || value.equals("")
                || (value instanceof Collection<?> elements && elements.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty())
                || (value instanceof Optional<?> optional && optional.isEmpty());
    }
}
