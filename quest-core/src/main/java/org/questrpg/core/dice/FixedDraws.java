package org.questrpg.core.dice;

import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Draws that are given as words. A word is read only once the draw shows whether it is a chance, a roll or a pick. */
final class FixedDraws {
    private final Map<Purpose, Deque<String>> words = new EnumMap<>(Purpose.class);

    void add(Purpose purpose, List<String> values) {
        words.computeIfAbsent(purpose, unused -> new ArrayDeque<>()).addAll(values);
    }

    boolean has(Purpose purpose) {
        return !left(purpose).isEmpty();
    }

    Deque<String> left(Purpose purpose) {
        return words.computeIfAbsent(purpose, unused -> new ArrayDeque<>());
    }

    boolean chance(Purpose purpose, int chance) {
        String word = next(purpose);
        if (!word.equals("yes") && !word.equals("no")) {
            throw misfit(purpose, "is a chance, which takes yes or no.");
        }
        boolean happens = word.equals("yes");
        if (happens ? chance <= 0 : chance >= Dice.CERTAIN) {
            throw misfit(purpose, "has a chance of " + (happens ? "0%." : "100%."));
        }
        left(purpose).remove();
        return happens;
    }

    int between(Purpose purpose, int low, int high) {
        Integer number = Ints.tryParse(next(purpose));
        if (number == null || number < low || number > high) {
            throw misfit(purpose, "is a roll, which takes a number from " + low + " to " + high + ".");
        }
        left(purpose).remove();
        return number;
    }

    int index(Purpose purpose, List<?> from) {
        List<String> ids = new ArrayList<>();
        from.forEach(element -> ids.add(idOf(element, ids.size())));
        int index = ids.indexOf(next(purpose));
        if (index < 0) {
            Set<String> known = new LinkedHashSet<>(ids);
            throw misfit(purpose, "is among " + Spelling.list(known) + "." + Spelling.didYouMean(next(purpose), known));
        }
        left(purpose).remove();
        return index;
    }

    private static String idOf(Object element, int index) {
        if (element instanceof Identified identified) {
            return identified.id();
        } else if (element instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        boolean isWord = element instanceof String || element instanceof Number;
        return String.valueOf(isWord ? element : index).toLowerCase(Locale.ROOT);
    }

    private String next(Purpose purpose) {
        return left(purpose).element().toLowerCase(Locale.ROOT);
    }

    private FixedDrawException misfit(Purpose purpose, String kind) {
        return new FixedDrawException(
                purpose,
                "The draw of " + purpose.name().toLowerCase(Locale.ROOT) + " is fixed as " + Names.quote(next(purpose))
                        + ", but it " + kind);
    }
}
