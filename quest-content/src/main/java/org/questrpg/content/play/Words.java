package org.questrpg.content.play;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;

/**
 * A typed line, split after its first word.
 *
 * @param first the first word, in lower case
 * @param rest what follows, in its own letter case
 */
public record Words(String first, String rest) {
    /** Splits a line at its first white space. */
    public static Words of(String line) {
        List<String> parts = Splitter.on(CharMatcher.whitespace())
                .trimResults()
                .omitEmptyStrings()
                .limit(2)
                .splitToList(line);
        return new Words(
                parts.isEmpty() ? "" : parts.get(0).toLowerCase(Locale.ROOT), parts.size() < 2 ? "" : parts.get(1));
    }
}
