package org.questrpg.content.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.questrpg.core.lab.Rate;

/** The parts of the report on one catalog value that was played at several settings. */
record Sweep(String path, Map<String, Run> runs) {
    List<Section> all() {
        return List.of(figures(), warnings());
    }

    private Section figures() {
        Section section = new Section(
                path,
                Stream.concat(Stream.of("Value"), runs.keySet().stream().map(value -> ">" + value))
                        .toArray(String[]::new));
        Estimate.sideBySide(runs.values())
                .forEach((name, estimates) -> section.row(
                        Stream.concat(Stream.of(name), estimates.stream().map(Estimate::text))
                                .toArray(String[]::new)));
        Run first = runs.values().iterator().next();
        String wins = first.isContest() ? "games won by " + first.seatName(0) : "games won";
        boolean hasFights = runs.values().stream().anyMatch(Run::hasFights);
        Chart chart = hasFights ? Chart.ofShares("", wins, "fights won") : Chart.ofShares("Share of " + wins);
        runs.forEach((value, run) -> {
            Rate won = run.tally().winsBySeat().get(0);
            chart.add(value, hasFights ? new Rate[] {won, run.tally().fights().won()} : new Rate[] {won});
        });
        section.chart = chart;
        section.wide = true;
        return section;
    }

    /** A warning is given once, with the values that it is about. */
    private Section warnings() {
        Map<String, List<String>> values = new LinkedHashMap<>();
        runs.forEach((value, run) -> run.findings()
                .warnings()
                .forEach(warning -> values.computeIfAbsent(warning, unused -> new ArrayList<>())
                        .add(value)));
        List<String> sentences = new ArrayList<>();
        values.forEach((warning, at) ->
                sentences.add(at.size() == runs.size() ? warning : "at " + String.join(", ", at) + ": " + warning));
        return Section.warnings("Warnings", sentences);
    }
}
