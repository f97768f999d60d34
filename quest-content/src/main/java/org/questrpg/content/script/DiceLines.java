package org.questrpg.content.script;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Words;
import org.questrpg.content.text.Figures;
import org.questrpg.core.dice.FixedDrawException;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** A script's {@code dice} lines. It remembers where each value stood, to blame that line and not the command's. */
final class DiceLines {
    private static final Splitter VALUES =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

    private final ListMultimap<Purpose, ScriptLine> lineOfValue = ArrayListMultimap.create();
    private @Nullable ScriptedDice dice;

    /** Fixes a line's draws. The dice are asked for only if it is sound, since a match is not saved after that. */
    void add(ScriptLine line, Supplier<ScriptedDice> scripted) {
        Words words = Words.of(line.words().rest());
        List<String> values = VALUES.splitToList(words.rest());
        if (words.first().isEmpty()) {
            throw line.stop("Write \"dice PURPOSE VALUE...\", such as \"dice hit yes no\".");
        }
        Purpose purpose = purpose(line, words.first());
        if (values.isEmpty()) {
            throw line.stop("Give the draws of " + words.first()
                    + ": yes or no for a chance, a number for a roll, or an id for a draw from a list.");
        }
        dice = scripted.get().fix(purpose, values.toArray(String[]::new));
        lineOfValue.putAll(purpose, Collections.nCopies(values.size(), line));
    }

    private static Purpose purpose(ScriptLine line, String word) {
        // Bots draw from dice of their own, which a script cannot reach.
        Map<String, Purpose> purposes =
                Maps.uniqueIndex(EnumSet.complementOf(EnumSet.of(Purpose.CHOICE)), purpose -> Json.name(purpose));
        Purpose purpose = purposes.get(word);
        if (purpose == null) {
            String guess = Spelling.didYouMean(word, purposes.keySet());
            throw line.stop("There is no purpose " + Names.quote(word) + "."
                    + (guess.isEmpty() ? " Choose from: " + String.join(", ", purposes.keySet()) + "." : guess));
        }
        return purpose;
    }

    /** Does something that rolls the dice. */
    <T> T draw(Supplier<T> play) {
        try {
            return play.get();
        } catch (FixedDrawException e) {
            throw firstUnused(e.purpose())
                    .<RuntimeException>map(line -> line.stop(String.valueOf(e.getMessage())))
                    .orElse(e);
        }
    }

    void checkAllUsed() {
        unused().forEach((purpose, values) -> firstUnused(purpose).ifPresent(line -> {
            throw line.stop("Expected " + Figures.count(values.size(), "more draw") + " of " + Json.name(purpose)
                    + ", but the script ended with " + Names.quote(String.join(" ", values)) + " unused.");
        }));
    }

    private Optional<ScriptLine> firstUnused(Purpose purpose) {
        List<ScriptLine> lines = lineOfValue.get(purpose);
        int left = unused().getOrDefault(purpose, List.of()).size();
        return lines.stream().skip(Math.max(0, lines.size() - left)).findFirst();
    }

    private Map<Purpose, List<String>> unused() {
        return dice == null ? Map.of() : dice.unused();
    }
}
