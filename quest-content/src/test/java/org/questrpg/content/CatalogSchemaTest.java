package org.questrpg.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.content.CatalogTexts.BOARD;
import static org.questrpg.content.CatalogTexts.QUEST;
import static org.questrpg.content.CatalogTexts.SMALL_BOARD;
import static org.questrpg.content.CatalogTexts.SMALL_QUEST;
import static org.questrpg.content.CatalogTexts.faults;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.internal.json.Document;

/** Spoils each value of a file in turn, and asks the loader and an independent validator whether it is still sound. */
class CatalogSchemaTest {
    /** Faults of one key or value, which a schema can see. The others need several values at once. */
    private static final Pattern OF_ONE_VALUE = Pattern.compile(
            ": (expected (a whole|text|the|one of|true|a list|an object|an id|'|1,)|missing\\. (Add|Give)|unknown key"
                    + "|an id is|a name |a whole catalog|this is a catalog|'.*' is listed twice)");

    private static final List<JsonElement> ANY_VALUES = JsonParser.parseString(
                    "[null, true, 2, 2.5, 1.0, [], [1], {}, '', '1', 'other', 'A b', 'a\\u001b', '" + "x".repeat(65)
                            + "']")
            .getAsJsonArray()
            .asList();

    @ParameterizedTest
    @CsvSource({"quest, false", "quest, true", "board, false", "board, true"})
    void theSchemaAndTheLoaderAgreeOnEveryValue(String game, boolean extending) throws CatalogException {
        Trial trial = game.equals("quest") ? Trial.of(QUEST, SMALL_QUEST) : Trial.of(BOARD, SMALL_BOARD);
        if (extending) {
            trial.file.addProperty("extends", "builtin");
        }
        trial.compare("nothing");
        trial.spoil(trial.file, trial.schemaTree, "");

        assertThat(trial.disagreements).isEmpty();
        assertThat(trial.accepted).isGreaterThan(100);
        assertThat(trial.refused).isGreaterThan(500);
    }

    @Test
    void theBuiltInCatalogsAreValid() {
        assertThat(validator(QUEST).validate(QUEST.toJson(Catalogs.quest()), InputFormat.JSON))
                .isEmpty();
        assertThat(validator(BOARD).validate(BOARD.toJson(Catalogs.board()), InputFormat.JSON))
                .isEmpty();
    }

    private static Schema validator(CatalogFormat<?> format) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(format.schema());
    }

    private static final class Trial {
        final List<String> disagreements = new ArrayList<>();
        final CatalogFormat<?> format;
        final Schema validator;
        final JsonObject schemaTree;
        final JsonObject file;
        int accepted;
        int refused;

        private Trial(CatalogFormat<?> format, String text) {
            this.format = format;
            validator = validator(format);
            schemaTree = Document.parse(format.schema()).object();
            file = Document.parse(text).object();
        }

        /** Exporting the sample spells every setting out. */
        static <C extends Record> Trial of(CatalogFormat<C> format, String sample) throws CatalogException {
            return new Trial(format, format.toJson(format.fromJson(sample)));
        }

        void spoil(JsonObject object, JsonObject schema, String path) {
            JsonObject properties = schema.getAsJsonObject("properties");
            assertThat(properties.keySet()).as(path).containsAll(object.keySet());
            attempt(object, "stranger", JsonNull.INSTANCE, path);
            for (String key : properties.keySet()) {
                JsonObject property = properties.getAsJsonObject(key);
                attempt(object, key, null, path);
                probes(object.get(key), property).forEach(probe -> attempt(object, key, probe, path));
                if (object.get(key) instanceof JsonObject inner) {
                    spoil(inner, property, path + key + ".");
                } else if (object.get(key) instanceof JsonArray list && list.get(0) instanceof JsonObject row) {
                    spoil(row, property.getAsJsonObject("items"), path + key + "[0].");
                }
            }
        }

        private static List<JsonElement> probes(@Nullable JsonElement value, JsonObject schema) {
            List<JsonElement> probes = new ArrayList<>(ANY_VALUES);
            if (schema.has("minimum")) {
                long least = schema.get("minimum").getAsLong();
                long most = schema.get("maximum").getAsLong();
                Stream.of(least - 1, least, most, most + 1)
                        .map(JsonPrimitive::new)
                        .forEach(probes::add);
            }
            if (value instanceof JsonPrimitive text && text.isString()) {
                probes.add(new JsonPrimitive(text.getAsString().toUpperCase(Locale.ROOT)));
            }
            return probes;
        }

        /** Tries a key with another value, or with none, and puts it back. */
        private void attempt(JsonObject object, String key, @Nullable JsonElement value, String path) {
            JsonElement before = object.get(key);
            set(object, key, value);
            compare(path + key + " = " + value);
            set(object, key, before);
        }

        private static void set(JsonObject object, String key, @Nullable JsonElement value) {
            if (value == null) {
                object.remove(key);
            } else {
                object.add(key, value);
            }
        }

        void compare(String change) {
            List<?> errors = validator.validate(file.toString(), InputFormat.JSON);
            List<String> faults = faults(format, file.toString());
            boolean sound = faults.stream().noneMatch(OF_ONE_VALUE.asPredicate());
            accepted += sound ? 1 : 0;
            refused += sound ? 0 : 1;
            if (sound != errors.isEmpty()) {
                disagreements.add(change + ": the schema says " + errors + " and the loader " + faults);
            }
        }
    }
}
