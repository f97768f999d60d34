package org.questrpg.core.lab;

import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.questrpg.core.Metric;

/** The sums of one metric, row by row. */
final class MetricCount {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int DIGITS = 20;

    final Metric metric;
    final Kind kind;
    private final Map<String, StreakyCount> parts = new HashMap<>();
    private final Map<String, StreakyCount> wholes = new HashMap<>();

    enum Kind {
        SHARE,
        MEAN,
        /** Shares whose rows have one whole between them. */
        SPLIT
    }

    MetricCount(Metric metric, Kind kind) {
        this.metric = metric;
        this.kind = kind;
    }

    void add(String row, long part, long whole) {
        at(parts, row).inGame += part;
        wholeOf(row).inGame += whole;
    }

    /** Adds to a split's whole some occasions that fall to no row. */
    void addWhole(long whole) {
        wholeOf("").inGame += whole;
    }

    private StreakyCount wholeOf(String row) {
        return at(wholes, kind == Kind.SPLIT ? "" : row);
    }

    private static StreakyCount at(Map<String, StreakyCount> counts, String row) {
        return counts.computeIfAbsent(row, unused -> new StreakyCount());
    }

    void endGame() {
        parts.forEach((row, part) -> part.endGame(wholeOf(row).inGame));
        wholes.forEach((row, whole) -> whole.endGame(whole.inGame));
    }

    void add(MetricCount other) {
        other.parts.forEach((row, part) -> at(parts, row).add(part));
        other.wholes.forEach((row, whole) -> at(wholes, row).add(whole));
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    Measurement measurement() {
        List<Measurement.Row> rows = parts.keySet().stream()
                .sorted(Comparator.comparing(MetricCount::withNumbersAligned).thenComparing(Comparator.naturalOrder()))
                .map(this::row)
                .toList();
        String id = metric.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return new Measurement(id, metric.title(), kind != Kind.MEAN, rows);
    }

    private Measurement.Row row(String label) {
        StreakyCount part = at(parts, label);
        StreakyCount whole = wholeOf(label);
        if (kind == Kind.MEAN) {
            double mean = (double) part.total() / Math.max(1, whole.total());
            double margin = Rate.Z * part.errorOfMeanOver(whole);
            return new Measurement.Row(label, part.total(), whole.total(), mean - margin, mean + margin);
        }
        Rate rate = part.shareOf(whole);
        return new Measurement.Row(label, rate.count(), rate.of(), rate.low(), rate.high());
    }

    /** So that "round 9" comes before "round 10". */
    private static String withNumbersAligned(String row) {
        return NUMBER.matcher(row).replaceAll(number -> Strings.padStart(number.group(), DIGITS, '0'));
    }
}
