package org.questrpg.terminal.simulate;

import static org.questrpg.terminal.simulate.Section.decimal;
import static org.questrpg.terminal.simulate.Section.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.questrpg.core.lab.Fights;
import org.questrpg.core.lab.Lengths;
import org.questrpg.core.lab.Rate;
import org.questrpg.core.lab.Tally;

/** The parts of the report on two catalogs that were played on the same seeds. */
record Comparison(Run base, Run other) {
    List<Section> all() {
        List<Section> sections = new ArrayList<>(List.of(overall(), levels()));
        for (Run run : List.of(base, other)) {
            sections.add(new Sections(run).monsters(in(run)));
        }
        sections.add(new Sections(other).poorBuys(in(other)));
        for (Run run : List.of(base, other)) {
            sections.add(new Sections(run).warnings(in(run)));
        }
        return sections;
    }

    private static String in(Run run) {
        return " in " + run.trial().catalog();
    }

    private Section table(String title, String heading) {
        return new Section(
                title,
                heading,
                ">" + base.trial().catalog(),
                ">" + other.trial().catalog(),
                ">Change",
                "");
    }

    private Section overall() {
        Section section = table("Overall", "Figure");
        if (base.isContest()) {
            for (int i = 0; i < base.trial().bots().size(); i++) {
                int seat = i;
                addRate(
                        section,
                        "wins of " + Sections.seatName(base, seat),
                        tally -> tally.winsBySeat().get(seat));
            }
            addRate(section, "games with a duel", Tally::gamesWithADuel);
            addRate(section, "out in the first lap", Tally::outInFirstLap);
            addMean(section, "rounds in a game", Tally::gameRounds);
        }
        addRate(section, "fights won", tally -> tally.fights().won());
        addRate(section, "fights lost", tally -> tally.fights().lost());
        addRate(section, "games cut off", Tally::cutOff);
        addMean(section, "actions in a game", Tally::gameActions);
        addMean(section, "rounds in a fight", Tally::fightRounds);
        return section.say("A share changes by percentage points; * marks ranges that do not overlap.");
    }

    private Section levels() {
        Section section = table("Fights won by monster level", ">Level");
        section.chart = Chart.ofShares("", base.trial().catalog(), other.trial().catalog());
        Map<Integer, Fights> others = other.tally().fightsByLevel();
        for (Map.Entry<Integer, Fights> level : base.tally().fightsByLevel().entrySet()) {
            Fights after = others.get(level.getKey());
            if (after != null) {
                addRates(section, level.getKey().toString(), level.getValue().won(), after.won());
                section.chart.add(level.getKey().toString(), level.getValue().won(), after.won());
            }
        }
        return section;
    }

    private void addRate(Section section, String what, Function<Tally, Rate> figure) {
        addRates(section, what, figure.apply(base.tally()), figure.apply(other.tally()));
    }

    private static void addRates(Section section, String what, Rate before, Rate after) {
        boolean apart = before.high() < after.low() || after.high() < before.low();
        String change = signed(100 * (after.share() - before.share()));
        section.row(what, percent(before.share()), percent(after.share()), change, apart ? "*" : "");
    }

    private void addMean(Section section, String what, Function<Tally, Lengths> figure) {
        double before = figure.apply(base.tally()).mean();
        double after = figure.apply(other.tally()).mean();
        section.row(what, decimal(before), decimal(after), signed(after - before), "");
    }

    private static String signed(double change) {
        double rounded = Math.round(10 * change) / 10.0;
        return (rounded > 0 ? "+" : "") + decimal(rounded);
    }
}
