package org.questrpg.terminal.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.text.Table;
import org.questrpg.core.lab.Rate;

/** One part of a report: any of a chart, a table and some sentences. Its headings are those of a {@link Table}. */
final class Section {
    final String title;
    final List<String> headings;
    final List<List<String>> rows = new ArrayList<>();
    final List<String> sentences = new ArrayList<>();

    @Nullable
    Chart chart;

    boolean alarming;

    Section(String title, String... headings) {
        this.title = title;
        this.headings = List.of(headings);
    }

    Section row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    Section say(String sentence) {
        sentences.add(sentence);
        return this;
    }

    /** A share in percent, with a second decimal where one would round it to nothing or to everything. */
    static String percent(double share) {
        boolean nearAnEnd = share > 0 && share < 1 && (share < 0.01 || share > 0.999);
        return String.format(Locale.ROOT, nearAnEnd ? "%.2f%%" : "%.1f%%", 100 * share);
    }

    static String interval(Rate rate) {
        return percent(rate.low()).replace("%", "") + "-" + percent(rate.high());
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%,.1f", value);
    }
}
