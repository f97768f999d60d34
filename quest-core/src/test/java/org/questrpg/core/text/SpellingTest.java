package org.questrpg.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    private static final List<String> KNOWN =
            List.of("up", "roll", "rule", "defense", "short-sword", "long-sword", "startWeapon");

    @ParameterizedTest
    @CsvSource({
        "rol, roll",
        "rolll, roll",
        "rall, roll",
        "orll, roll",
        "rlol, roll",
        "rull, roll",
        "pu, up",
        "defence, defense",
        "difence, defense",
        "STARTWEAPON, startWeapon",
        "shrot_swrod, short-sword",
        "sword, short-sword",
        "lon, long-sword",
        "x,",
        "lo,",
        "rxyl,",
        "dxfxnxe,",
        "'',",
        "sxoxt-xwoxd,"
    })
    void aWordIsGuessedFromAFewSlipsOrFromAPartOfIt(String typed, String meant) {
        assertThat(Spelling.closest(typed, KNOWN)).isEqualTo(Optional.ofNullable(meant));
    }

    @Test
    void withNoGuessTheFirstFewChoicesAreListed() {
        assertThat(Spelling.unknown("word", "zzz", KNOWN))
                .isEqualTo(
                        "There is no word \"zzz\". Choose from: up, roll, rule, defense, short-sword, long-sword and 1 more.");
        assertThat(Spelling.list(KNOWN.subList(0, 6))).endsWith("short-sword, long-sword");
    }
}
