package org.questrpg.content.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.lab.Lengths;
import org.questrpg.core.lab.Measurement;
import org.questrpg.core.lab.Rate;
import org.questrpg.core.lab.Tally;

/** One figure of a run, to hold against the same figure of another. A figure that was not measured has no value. */
record Estimate(boolean isShare, double value, double low, double high) {
    private static final Estimate NONE = new Estimate(false, Double.NaN, Double.NaN, Double.NaN);
    private static final String DUELS = "games with a duel";
    private static final String FIRST_LAP = "out in the first lap";

    static Estimate of(Rate rate) {
        return rate.of() == 0 ? NONE : new Estimate(true, rate.share(), rate.low(), rate.high());
    }

    static Estimate of(Measurement measure, Measurement.Row row) {
        return new Estimate(measure.isShare(), row.value(), row.low(), row.high());
    }

    private static Estimate of(Lengths lengths) {
        return lengths.count() == 0 ? NONE : new Estimate(false, lengths.mean(), Double.NaN, Double.NaN);
    }

    /** Each figure's name, with what every run made of it. Those that none measured are left out. */
    static Map<String, List<Estimate>> sideBySide(Collection<Run> runs) {
        List<Map<String, Estimate>> columns = runs.stream().map(Estimate::allOf).toList();
        Map<String, List<Estimate>> rows = new LinkedHashMap<>();
        for (String name : namesOf(columns)) {
            rows.put(
                    name,
                    columns.stream().map(each -> each.getOrDefault(name, NONE)).toList());
        }
        rows.values().removeIf(row -> row.stream().allMatch(estimate -> Double.isNaN(estimate.value)));
        // Not every contest has duels or laps.
        for (String name : List.of(DUELS, FIRST_LAP)) {
            rows.computeIfPresent(name, (unused, row) -> row.stream().allMatch(it -> it.value == 0) ? null : row);
        }
        return rows;
    }

    /** A figure that only a later run has follows its neighbour there, so the rows of one measure stay together. */
    private static List<String> namesOf(List<Map<String, Estimate>> columns) {
        List<String> names = new ArrayList<>();
        for (Map<String, Estimate> column : columns) {
            int next = 0;
            for (String name : column.keySet()) {
                if (!names.contains(name)) {
                    names.add(next, name);
                }
                next = names.indexOf(name) + 1;
            }
        }
        return names;
    }

    private static Map<String, Estimate> allOf(Run run) {
        Tally tally = run.tally();
        Map<String, Estimate> all = new LinkedHashMap<>();
        List<Rate> wins = tally.winsBySeat();
        for (int seat = 0; seat < wins.size(); seat++) {
            all.put(run.isContest() ? "wins of " + run.seatName(seat) : "games won", of(wins.get(seat)));
        }
        if (run.isContest()) {
            all.put(DUELS, of(tally.gamesWithADuel()));
            all.put(FIRST_LAP, of(tally.outInFirstLap()));
        }
        all.put("fights won", of(tally.fights().won()));
        all.put("fights lost", of(tally.fights().lost()));
        all.put("games cut off", of(tally.cutOff()));
        all.put("rounds in a game", of(tally.gameRounds()));
        all.put("actions in a game", of(tally.gameActions()));
        all.put("rounds in a fight", of(tally.fightRounds()));
        for (Measurement measure : tally.measures()) {
            String title = measure.title().isEmpty()
                    ? ""
                    : Character.toLowerCase(measure.title().charAt(0))
                            + measure.title().substring(1);
            measure.rows()
                    .forEach(row ->
                            all.put(row.label().isEmpty() ? title : title + ": " + row.label(), of(measure, row)));
        }
        return all;
    }

    String text() {
        return Double.isNaN(value) ? "-" : isShare ? Section.percent(value) : Section.decimal(value);
    }

    String interval() {
        return isShare
                ? Section.percent(low).replace("%", "") + "-" + Section.percent(high)
                : Section.decimal(low) + (low < 0 ? " to " : "-") + Section.decimal(high);
    }

    /** How much another differs from it; for shares, in percentage points. */
    String changeTo(Estimate other) {
        double change = (other.value - value) * (isShare ? 100 : 1);
        return Double.isNaN(change) ? "" : Section.signed(change);
    }

    boolean isApartFrom(Estimate other) {
        return high < other.low || other.high < low;
    }
}
