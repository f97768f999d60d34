package org.questrpg.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Holds JSON against what release 1.0.0 sent. Its recordings, in {@link #FOLDER}, are never renewed.
 *
 * <p>Every recorded field must keep its value, and fields may be added. In a recording, {@code "*"} is any value, such
 * as a sentence for people; a list that ends in {@code "..."} may grow; and {@code "$ROOM_1"} is a random string, which
 * must be the same wherever that name recurs.
 */
final class Recording {
    static final Path FOLDER = Path.of("src/test/resources/release-1").toAbsolutePath();

    private static final Pattern NAME = Pattern.compile("\\$[A-Z]+_\\d+");
    private static final JsonElement ANY = new JsonPrimitive("*");
    private static final JsonElement MORE = new JsonPrimitive("...");
    private static final Set<String> TYPES =
            Set.of("start event prompt reply rejected end room token catalog log accepted pong".split(" "));

    private final Map<String, String> named = new HashMap<>();

    /** Whether a message is of a type that the release had. Its clients were told to ignore any other. */
    static boolean isOfReleasedType(JsonElement message) {
        JsonElement type = message.getAsJsonObject().get("type");
        return type == null || TYPES.contains(type.getAsString());
    }

    /** Recorded text with today's strings for its names. */
    String fill(String text) {
        return NAME.matcher(text).replaceAll(name -> named.get(name.group()));
    }

    void assertKept(String place, String recorded, JsonElement actual) {
        compare(place + ": ", JsonParser.parseString(recorded), actual);
    }

    private void compare(String path, JsonElement recorded, JsonElement actual) {
        if (recorded.isJsonObject() && actual.isJsonObject()) {
            Map<String, JsonElement> fields = actual.getAsJsonObject().asMap();
            recorded.getAsJsonObject().asMap().forEach((key, value) -> {
                assertThat(fields).as(path).containsKey(key);
                compare(path + "." + key, value, actual.getAsJsonObject().get(key));
            });
        } else if (recorded.isJsonArray() && actual.isJsonArray()) {
            compareItems(
                    path,
                    recorded.getAsJsonArray().asList(),
                    actual.getAsJsonArray().asList());
        } else if (recorded.isJsonPrimitive()
                && NAME.matcher(recorded.getAsString()).matches()) {
            named.putIfAbsent(recorded.getAsString(), actual.getAsString());
            assertThat(actual.getAsString()).as(path).isEqualTo(named.get(recorded.getAsString()));
        } else if (!recorded.equals(ANY)) {
            assertThat(actual).as(path).isEqualTo(recorded);
        }
    }

    private void compareItems(String path, List<JsonElement> recorded, List<JsonElement> actual) {
        if (recorded.contains(MORE)) {
            assertThat(actual).as(path).containsSubsequence(recorded.subList(0, recorded.size() - 1));
            return;
        }
        assertThat(actual).as(path).hasSameSizeAs(recorded);
        for (int i = 0; i < recorded.size(); i++) {
            compare(path + "[" + i + "]", recorded.get(i), actual.get(i));
        }
    }
}
