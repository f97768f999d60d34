package org.questrpg.terminal.line;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Words;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Match;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** The {@code expect} lines that make a script a test. */
final class Expectation {
    static final String WORD = "expect";

    private static final int HASH_LENGTH = 16;
    private static final CharMatcher HEX = CharMatcher.anyOf("0123456789abcdef");

    private Expectation() {}

    /** Why what follows {@code expect} is not so, or not understood; empty if it holds. */
    static Optional<String> mismatch(String claim, Match<?, ?> match, Departure departure) {
        Words words = Words.of(claim);
        String expected = words.rest().toLowerCase(Locale.ROOT);
        List<String> outcomes =
                Arrays.stream(Departure.values()).map(Json::name).toList();
        String actual;
        if (words.first().equals("outcome")) {
            if (!outcomes.contains(expected)) {
                return Optional.of(Spelling.unknown("outcome", expected, outcomes));
            }
            actual = Json.name(departure);
        } else if (words.first().equals("hash")) {
            if (expected.length() != HASH_LENGTH || !HEX.matchesAllOf(expected)) {
                return Optional.of("A hash is " + HASH_LENGTH + " hexadecimal digits, not " + Names.quote(expected)
                        + ". Here it is " + match.hash() + ".");
            }
            actual = match.hash();
        } else {
            return Optional.of("Write \"expect outcome won\" or \"expect hash H\".");
        }
        return actual.equals(expected)
                ? Optional.empty()
                : Optional.of("Expected the " + words.first() + " " + expected + ", but after "
                        + Figures.count(match.step(), "action") + " it is " + actual + ".");
    }
}
