package org.questrpg.core.internal;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * Hashes a snapshot: FarmHash Fingerprint64 of a UTF-8 text in which a record is <code>{key=value;...}</code> in the
 * order of its components, a list is {@code [value,...]}, an enum is its name, and a string is its length, a colon and
 * itself. A component that is 0, false or empty is left out, so state added in a later release changes no hash until it
 * is used.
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

    private static void encodeRecord(Record record, StringBuilder text) {
        text.append('{');
        for (Records.Field field : Records.fields(record)) {
            Object value = field.of(record);
            if (!isDefault(value)) {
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
                || (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Optional<?> optional && optional.isEmpty());
    }
}
