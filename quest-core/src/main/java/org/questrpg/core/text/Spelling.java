package org.questrpg.core.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Guesses which word was meant. */
public final class Spelling {
    private static final int MOST_LISTED = 6;
    private static final int SHORTEST_PART = 3;

    private Spelling() {}

    /** Says that there is no such thing, then what may have been meant or else what there is. */
    public static String unknown(String noun, String word, Collection<String> known) {
        String mend = didYouMean(word, known);
        if (mend.isEmpty() && !known.isEmpty()) {
            mend = " Choose from: " + list(known) + ".";
        }
        return "There is no " + noun + " " + Names.quote(word) + "." + mend;
    }

    /** A sentence, with a leading space, that names the closest known word; empty if none is close. */
    public static String didYouMean(String word, Collection<String> known) {
        return closest(word, known)
                .map(match -> " Did you mean " + Names.quote(match) + "?")
                .orElse("");
    }

    /** The known word that is a slip or two away, or else the first one that holds this word. */
    public static Optional<String> closest(String word, Collection<String> known) {
        String typed = word.toLowerCase(Locale.ROOT);
        int fewest = Math.min(3, (typed.length() + 1) / 3) + 1;
        String best = null;
        for (String candidate : known) {
            if (Math.abs(candidate.length() - typed.length()) < fewest) {
                int slips = slips(typed, candidate.toLowerCase(Locale.ROOT));
                if (slips < fewest) {
                    fewest = slips;
                    best = candidate;
                }
            }
        }
        if (best != null || typed.length() < SHORTEST_PART) {
            return Optional.ofNullable(best);
        }
        return known.stream()
                .filter(candidate -> candidate.toLowerCase(Locale.ROOT).contains(typed))
                .findFirst();
    }

    /** The first few options, with commas. */
    public static String list(Collection<String> options) {
        String shown = options.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return options.size() > MOST_LISTED ? shown + " and " + (options.size() - MOST_LISTED) + " more" : shown;
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour to make one word the other. */
    private static int slips(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
