package org.questrpg.content.store;

import com.google.common.primitives.Bytes;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.json.Json;
import org.questrpg.core.Omittable;

/**
 * One line of a journal after its save.
 *
 * @param actions what was played since the line before
 * @param checkpoint where those actions led; without it they are played again on opening
 */
record JournalEntry(List<String> actions, Optional<Checkpoint> checkpoint) {
    private static final int SUM_LENGTH = 8;

    /** A position, with the hashes that fell due since the one before. */
    record Checkpoint(
            List<String> hashes,
            List<SeatedBot> bots,
            @Omittable boolean helped,
            List<Long> draws,
            JsonObject state) {
        static Checkpoint of(List<String> hashes, Position position) {
            return new Checkpoint(
                    hashes,
                    SeatedBot.listOf(position.bots()),
                    position.helped(),
                    position.draws(),
                    Document.treeOf(position.state()).getAsJsonObject());
        }
    }

    /** A value as a line: the CRC-32 of its JSON, a space, and that JSON. */
    static byte[] frame(Object value) {
        byte[] json = Json.write(value).getBytes(StandardCharsets.UTF_8);
        return Bytes.concat(prefix(json), json, new byte[] {'\n'});
    }

    /** The JSON in a line that was written whole. The range leaves out the line break. */
    static Optional<byte[]> unframe(byte[] bytes, int from, int to) {
        int start = from + SUM_LENGTH + 1;
        if (start > to) {
            return Optional.empty();
        }
        byte[] json = Arrays.copyOfRange(bytes, start, to);
        return Arrays.equals(prefix(json), Arrays.copyOfRange(bytes, from, start))
                ? Optional.of(json)
                : Optional.empty();
    }

    private static byte[] prefix(byte[] json) {
        CRC32 sum = new CRC32();
        sum.update(json);
        return (HexFormat.of().toHexDigits((int) sum.getValue()) + " ").getBytes(StandardCharsets.US_ASCII);
    }
}
