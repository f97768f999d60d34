package org.questrpg.content.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.json.Json;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Key;
import org.questrpg.core.Range;

class JsonTest {
    enum Mood {
        CALM,
        VERY_CROSS
    }

    record Claw(@Range(min = 1, max = 9) int size) {}

    record Crab(@Key("class") Mood mood, long age, Optional<String> title, List<Claw> claws) {}

    private static final Crab CRAB = new Crab(Mood.VERY_CROSS, Long.MIN_VALUE, Optional.empty(), List.of(new Claw(3)));

    @Test
    void aRecordIsWrittenByItsKeysAndReadBack() {
        String text = "{\"class\":\"very-cross\",\"age\":-9223372036854775808,\"claws\":[{\"size\":3}]}";
        assertThat(Json.write(CRAB)).isEqualTo(text);
        assertThat(Json.read(text, Crab.class)).isEqualTo(CRAB);
    }

    @Test
    void forPeopleEachRowTakesOneLine() {
        assertThat(Json.pretty(CRAB)).isEqualTo("""
                {
                  "class": "very-cross",
                  "age": -9223372036854775808,
                  "claws": [
                    {"size": 3}
                  ]
                }
                """);
    }

    @Test
    void aNumberPastALongIsRefusedRatherThanWrapped() {
        assertThatThrownBy(() -> Json.read("{\"class\":\"calm\",\"age\":9223372036854775808,\"claws\":[]}", Crab.class))
                .hasMessageStartingWith("age: expected a whole number")
                .hasMessageEndingWith("found 9223372036854775808");
    }

    @Test
    void aPartIsBoundUnderItsPath() {
        assertThatThrownBy(() -> Binder.bind(Document.parse("{\"size\":0}").root(), Claw.class, "crab.claws[1]"))
                .hasMessage("crab.claws[1].size: expected a whole number from 1 to 9, found 0");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> Document.parse("[".repeat(100_000)))
                .hasMessage("is nested deeper than the limit of 32 levels");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1,}          | 8  | a comma cannot come before }
            {"a": [1,,2]}      | 10 | a comma too many
            {"a": 1 "b": 2}    | 9  | expected a comma or }
            {"a" 1}            | 6  | expected a colon
            {"a": }            | 7  | a value is missing
            {"a": , "b": 1}    | 7  | a value is missing
            {a: 1}             | 2  | Keys and text go in double quotes
            {"a": 'x'}         | 7  | a single quote
            {\u201ca\u201d: 1} | 2  | a curly quote
            {"a":\u00a01}      | 6  | a special space
            {"a": True}        | 7  | true and false are in lower case
            {"a": 007}         | 7  | not a JSON number
            {"a": 1} // note   | 10 | JSON has no comments
            {"a": "C:\\x"}     | 11 | a backslash
            {"a": "\\ud800"}    | 14 | half of a surrogate pair
            {"a": 1}}          | 9  | a bracket too many
            {"a": [1           | 8  | ends too early
            """)
    void badSyntaxIsPlacedAndExplained(String text, int column, String cause) {
        assertThatThrownBy(() -> Document.parse("\uFEFF\r\n" + text))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageStartingWith("line 2, column " + column + ": ")
                .hasMessageContaining(cause);
    }
}
