package org.questrpg.terminal.simulate;

import java.util.List;
import java.util.stream.Collectors;
import org.questrpg.content.text.Figures;

/** What is said about one run or two, before it is laid out as text or as a page. */
record Report(String title, String subtitle, List<Section> sections) {
    static Report of(String game, List<Run> runs) {
        Run run = runs.get(0);
        Batch batch = run.batch();
        String range = batch.first() == 0 ? "" : " from game " + batch.first();
        String subtitle = Figures.count(batch.games(), "game") + " of seed " + batch.seed() + range + ", played by "
                + String.join(", ", run.trial().bots()) + ". Ranges are 95% confidence intervals.";
        String title = game + ": "
                + runs.stream().map(each -> each.trial().catalog()).collect(Collectors.joining(" against "));
        return new Report(
                title, subtitle, runs.size() == 1 ? new Sections(run).all() : new Comparison(run, runs.get(1)).all());
    }
}
