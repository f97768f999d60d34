package org.questrpg.content.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.core.lab.Holding;
import org.questrpg.core.lab.Measurement;
import org.questrpg.core.lab.Tally;

/** The parts of a run's report that give its measures, and what goes with winning. */
record MeasureSections(Tally tally) {
    private static final int HOLDINGS_AT_EACH_END = 20;

    /** The measures of one value share a table. Each of the others has its own. */
    List<Section> all() {
        Section singles = new Section("Measures", "", ">Value", ">Range");
        List<Section> sections = new ArrayList<>(List.of(singles));
        for (Measurement measure : tally.measures()) {
            Measurement.Row first = measure.rows().get(0);
            if (measure.rows().size() == 1 && first.label().isEmpty()) {
                addRow(singles, measure.title(), Estimate.of(measure, first));
            } else {
                sections.add(byRow(measure));
            }
        }
        sections.add(holdings());
        return sections;
    }

    private static Section byRow(Measurement measure) {
        Section section = new Section(measure.title(), "", measure.isShare() ? ">Share" : ">Mean", ">Range");
        measure.rows()
                .forEach(
                        row -> addRow(section, row.label().isEmpty() ? "all" : row.label(), Estimate.of(measure, row)));
        if (measure.isShare()) {
            section.bars = Lists.transform(measure.rows(), Measurement.Row::value);
        }
        return section;
    }

    private static void addRow(Section section, String label, Estimate estimate) {
        section.row(label, estimate.text(), estimate.interval());
    }

    private Section holdings() {
        Section section = new Section("Wins with and without", "", ">Had by", ">With", ">Without", ">Gain", "");
        List<Holding> holdings = new ArrayList<>(tally.holdings());
        int leftOut = holdings.size() - 2 * HOLDINGS_AT_EACH_END;
        if (leftOut > 0) {
            holdings.subList(HOLDINGS_AT_EACH_END, HOLDINGS_AT_EACH_END + leftOut)
                    .clear();
            section.say("--json has the " + Figures.of(leftOut) + " in the middle too.");
        }
        for (Holding holding : holdings) {
            Estimate with = Estimate.of(holding.winsWith());
            Estimate without = Estimate.of(holding.winsWithout());
            long had = holding.winsWith().of();
            String share =
                    Section.percent((double) had / (had + holding.winsWithout().of()));
            section.row(
                    holding.name(),
                    share,
                    with.text(),
                    without.text(),
                    without.changeTo(with),
                    with.isApartFrom(without) ? "*" : "");
        }
        // Where every game ends alike, nothing goes with winning.
        return holdings.stream().allMatch(holding -> holding.gain() == 0)
                ? new Section("")
                : section.say("* marks ranges that do not overlap. Whoever lasts longer also gathers more.");
    }
}
