package org.questrpg.cli.quest.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.core.History;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.testing.Run;

/** Files that are built to exhaust memory or time each get one line, in a heap of 256 MiB. */
class HostileSavesIT {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_ACTIONS = 500_000;
    private static final int ROOM = MAX_BYTES - 100_000;

    @TempDir
    Path folder;

    static Stream<Arguments> files() {
        return Stream.of(
                file("past the limit", "too large", () -> " ".repeat(MAX_BYTES + 1)),
                file("an endless age header", "changed", () -> "age-encryption.org/v1\n-> " + "a".repeat(ROOM)),
                file("many age recipients", "changed", () -> "age-encryption.org/v1\n" + "-> a\n\n".repeat(ROOM / 6)),
                file("endless armor", "changed", () -> "-----BEGIN AGE ENCRYPTED FILE-----\n" + "A".repeat(ROOM)),
                file("an empty journal", "journal", () -> "quest-journal 1" + "\n".repeat(ROOM)),
                file("deep", "nested deeper", () -> "[".repeat(ROOM)),
                file("one long text", "edited", () -> saveWith("\"move ", "\"語" + "x".repeat(ROOM))),
                file("one long key", "unknown key", () -> saveWith("\"draws", "\"語" + "x".repeat(ROOM))),
                file("one long number", "damaged", () -> saveWith("\"row\": ", "\"row\": " + "9".repeat(ROOM))),
                file("a huge exponent", "state.row", () -> saveWith("\"row\": \\d+", "\"row\": 1e999999999")),
                file("many objects", "limit", () -> saveWith("\"bag\": \\[", "\"bag\": [" + "{},".repeat(ROOM / 3))),
                file(
                        "many actions",
                        "too long",
                        () -> saveWith("\"actions\": \\[", "\"actions\": [" + "\"\",".repeat(ROOM / 3))),
                file("many draws", "draws", () -> saveWith("\"draws\": \\[", "\"draws\": [" + "999,".repeat(ROOM / 4))),
                file("many rows", "map", () -> saveWith("\"map\": \\[", "\"map\": [" + "\"\",".repeat(ROOM / 3))),
                file(
                        "many faults",
                        "actions[0]",
                        () -> saveWith("\"actions\": \\[", "\"actions\": [" + "0,".repeat(ROOM / 3))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void isRefusedInOneLine(String name, String reason, Supplier<String> text) throws Exception {
        byte[] bytes = text.get().getBytes(UTF_8);
        Path file = Files.write(folder.resolve("bad.json"), bytes);

        Run run = run("--load bad.json");

        assertThat(run.err().length()).as(name).isLessThan(500);
        assertThat(run.err()).startsWith("bad.json: ").contains(reason).hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
        assertThat(Arrays.mismatch(Files.readAllBytes(file), bytes)).isEqualTo(-1);
    }

    @Test
    void theLongestSaveIsWrittenAndOpenedEncryptedInTheSameHeap() throws Exception {
        Match<?, ?> start = QuestProcess.after(0);
        JsonObject save = JsonParser.parseString(Saves.quest().toJson(new Session<>(QuestProcess.after(0), Map.of())))
                .getAsJsonObject();
        save.add("actions", GSON.toJsonTree(Collections.nCopies(MAX_ACTIONS, "buy bram short-sword")));
        save.add("hashes", GSON.toJsonTree(Collections.nCopies(MAX_ACTIONS / History.HASH_INTERVAL, start.hash())));
        save.remove("checksum");
        save.addProperty(
                "checksum",
                Hashing.sha256().hashString(GSON.toJson(sorted(save)), UTF_8).toString());
        Files.writeString(folder.resolve("long.json"), GSON.toJson(save));

        for (String flags : List.of("--load long.json --encrypt --save long.age", "--load long.age")) {
            Run run = run(flags);

            assertThat(run.err()).isEmpty();
            assertThat(run.out()).contains("actions " + MAX_ACTIONS);
        }
    }

    private static Object sorted(JsonElement json) {
        if (json instanceof JsonObject object) {
            return new TreeMap<>(Maps.transformValues(object.asMap(), HostileSavesIT::sorted));
        }
        return json instanceof JsonArray array ? Lists.transform(array.asList(), HostileSavesIT::sorted) : json;
    }

    private Run run(String flags) throws IOException, InterruptedException {
        ProcessBuilder builder = QuestProcess.in(folder, flags);
        builder.environment().put("QUEST_PASSPHRASE", "sesame");
        return QuestProcess.run(builder, List.of());
    }

    private static Arguments file(String name, String reason, Supplier<String> text) {
        return Arguments.of(name, reason, text);
    }

    private static String saveWith(String pattern, String replacement) {
        try {
            return Saves.quest()
                    .toJson(new Session<>(QuestProcess.after(50), Map.of()))
                    .replaceFirst(pattern, replacement);
        } catch (SaveException e) {
            throw new UncheckedIOException(e);
        }
    }
}
