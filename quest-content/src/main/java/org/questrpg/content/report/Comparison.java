package org.questrpg.content.report;

import com.google.common.base.Joiner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.questrpg.core.lab.Fights;

/** The parts of the report on two catalogs that were played on the same seeds. */
record Comparison(Run first, Run second) {
    private static final String FIRST = "First";
    private static final String SECOND = "Second";

    List<Section> all() {
        RunSections before = new RunSections(first);
        RunSections after = new RunSections(second);
        return List.of(
                stacks(),
                overall(),
                levels(),
                before.monsters(" in the first"),
                after.monsters(" in the second"),
                after.poorBuys(" in the second"),
                before.warnings(" in the first"),
                after.warnings(" in the second"));
    }

    private Section stacks() {
        Section section = new Section("Catalogs")
                .say(FIRST + ": " + stack(first.trial().files()))
                .say(SECOND + ": " + stack(second.trial().files()));
        List<Path> leftOut = new ArrayList<>(first.trial().files());
        leftOut.removeAll(second.trial().files());
        return leftOut.isEmpty()
                ? section
                : section.say(
                        "The second leaves out " + stack(leftOut) + ". To stack files in it, give --against for each.");
    }

    private static String stack(List<Path> files) {
        return files.isEmpty() ? "built-in" : Joiner.on(" + ").join(files);
    }

    private Section overall() {
        Section section = table("Overall", "Figure");
        Estimate.sideBySide(List.of(first, second))
                .forEach((name, both) -> addRow(section, name, both.get(0), both.get(1)));
        return section.say("A share changes by percentage points; * marks ranges that do not overlap.");
    }

    private Section levels() {
        Section section = table("Fights won by monster level", ">Level");
        Chart chart = Chart.ofShares("", first.trial().catalog(), second.trial().catalog());
        Map<Integer, Fights> others = second.tally().fightsByLevel();
        first.tally().fightsByLevel().forEach((level, before) -> {
            Fights after = others.get(level);
            if (after != null) {
                addRow(section, level.toString(), Estimate.of(before.won()), Estimate.of(after.won()));
                chart.add(level.toString(), before.won(), after.won());
            }
        });
        section.chart = chart;
        return section;
    }

    private static Section table(String title, String heading) {
        return new Section(title, heading, ">" + FIRST, ">" + SECOND, ">Change", "");
    }

    private static void addRow(Section section, String name, Estimate before, Estimate after) {
        section.row(name, before.text(), after.text(), before.changeTo(after), before.isApartFrom(after) ? "*" : "");
    }
}
