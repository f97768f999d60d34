package org.questrpg.content.report;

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

    /** A share for each row, which a page draws as a bar beside it; or none. */
    List<Double> bars = List.of();

    boolean alarming;

    /** Whether the table may run past a terminal's edge, rather than have its words cut. */
    boolean wide;

    Section(String title, String... headings) {
        this.title = title;
        this.headings = List.of(headings);
    }

    static Section warnings(String title, List<String> warnings) {
        Section section = new Section(title);
        warnings.forEach(section::say);
        section.alarming = !warnings.isEmpty();
        return section.alarming ? section : section.say("None.");
    }

    boolean isEmpty() {
        return rows.isEmpty() && sentences.isEmpty();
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
        return rate.of() == 0 ? "" : Estimate.of(rate).interval();
    }

    static String signed(double change) {
        double rounded = Math.round(10 * change) / 10.0;
        return (rounded > 0 ? "+" : "") + decimal(rounded);
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%,.1f", value);
    }
}
