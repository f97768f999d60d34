package org.questrpg.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Ann", "<b>Ann</b>", "李小龙", "Zoe\u0308", "می\u200cخواهم", "\ud83d\udc09", "A B"})
    void peoplesNamesAreAccepted(String name) {
        assertThat(Names.problem(name)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "\u00a0", "\u200b"})
    void aNameMustShowSomething(String name) {
        assertThat(Names.problem(name)).hasValue("a name cannot be empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"001b", "000a", "0009", "009b", "2028", "2029", "202a", "202e", "2066", "2069", "d800"})
    void aNameCannotHoldWhatSteersATerminalAndTheMessageSpellsItOut(String hex) {
        assertThat(Names.problem("A" + (char) Integer.parseInt(hex, 16)))
                .hasValue("a name cannot hold a control character or a line break: \"A\\u" + hex + "\"");
    }

    @Test
    void lengthIsCountedInCharactersAndNoneIsCutInHalf() {
        String dragons = "\ud83d\udc09".repeat(64);

        assertThat(Names.problem(dragons)).isEmpty();
        assertThat(Names.quote(dragons)).isEqualTo('"' + dragons + '"');
        assertThat(Names.problem(dragons + "x")).hasValue("a name has at most 64 characters");
        assertThat(Names.quote(dragons + "x")).isEqualTo('"' + dragons + "...\"");
    }

    @ParameterizedTest
    @CsvSource({
        "tide-crab, true",
        "a0, true",
        "9z, true",
        "12, false",
        "-1, false",
        "'', false",
        "Crab, false",
        "tide crab, false",
        "crâb, false",
        "a_b, false"
    })
    void anIdIsLowerCaseLettersDigitsAndHyphensWithAtLeastOneLetter(String id, boolean valid) {
        assertThat(Names.idProblem(id).isEmpty()).isEqualTo(valid);
    }

    @Test
    void anIdHasAtMost64Characters() {
        assertThat(Names.idProblem("a".repeat(64))).isEmpty();
        assertThat(Names.idProblem("a".repeat(65))).isPresent();
    }
}
