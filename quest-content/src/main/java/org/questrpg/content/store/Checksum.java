package org.questrpg.content.store;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.questrpg.content.internal.json.GsonTree;
import org.questrpg.content.internal.json.Printer;
import org.questrpg.content.json.Json;
import org.questrpg.core.internal.Records;

/**
 * Sums up what a save says, whatever its layout: a file that an editor has only indented, sorted or given other line
 * ends keeps its sum. It shows up slips and casual edits. It holds no secret, so it is no proof against a forger.
 */
final class Checksum {
    static final String KEY = "checksum";

    private Checksum() {}

    /** The SHA-256 of a save's members but its checksum, as compact JSON with every object's keys sorted. */
    static String of(Map<String, ?> save) {
        Map<String, Object> members = new TreeMap<>(save);
        members.remove(KEY);
        HashingOutputStream sum = new HashingOutputStream(Hashing.sha256(), OutputStream.nullOutputStream());
        try (Writer out = new BufferedWriter(new OutputStreamWriter(sum, StandardCharsets.UTF_8))) {
            Printer.print(sorted(members), false, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sum.hash().toString();
    }

    /** Lists are wrapped and not copied, since one may hold a long game's actions. */
    private static Object sorted(Object value) {
        if (value instanceof GsonTree tree) {
            return sorted(tree.object());
        } else if (value instanceof Record record) {
            return sorted(Json.fields(record));
        } else if (value instanceof JsonObject object) {
            return sorted(object.asMap());
        } else if (value instanceof JsonArray array) {
            return sorted(array.asList());
        } else if (value instanceof Map<?, ?> members) {
            Map<String, Object> inOrder = new TreeMap<>();
            members.forEach((key, member) -> inOrder.put(Records.key(key), sorted(member)));
            return inOrder;
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            return sorted(optional.get());
        } else if (value instanceof Set<?> elements) {
            return sorted(List.copyOf(elements));
        } else if (value instanceof List<?> elements) {
            return Lists.transform(elements, Checksum::sorted);
        }
        // Binding has shown that every number is whole, though it may be spelled 5.0.
        return value instanceof JsonPrimitive scalar && scalar.isNumber() ? scalar.getAsLong() : value;
    }
}
