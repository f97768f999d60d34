package org.questrpg.content.report;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;

/** What {@code simulate} says of one run, of two that are compared, or of a sweep. Its wording and layout may change. */
public final class Report {
    final String title;
    final String subtitle;
    final List<Section> sections;
    private final Map<String, Object> json;

    private Report(String title, Run run, List<Section> sections, Map<String, Object> json) {
        String range = run.first() == 0 ? "" : " from game " + run.first();
        this.title = title;
        this.subtitle = Figures.count(run.tally().games(), "game") + " of seed " + run.seed() + range + ", played by "
                + String.join(", ", run.trial().lab().botNames()) + ". Ranges are 95% confidence intervals.";
        this.sections = sections.stream().filter(section -> !section.isEmpty()).toList();
        this.json = json;
    }

    /** The report on one run. */
    public static Report of(GameModule<?, ?, ?, ?> module, Run run) {
        return new Report(
                module.title() + ": " + run.trial().catalog(), run, new RunSections(run).all(), run.json(module.id()));
    }

    /** The report on two catalogs that were played on the same seeds. */
    public static Report comparing(GameModule<?, ?, ?, ?> module, Run first, Run second) {
        Map<String, Object> json = first.json(module.id());
        json.put("against", second.json(module.id()));
        String title = module.title() + ": " + first.trial().catalog() + " against "
                + second.trial().catalog();
        return new Report(title, first, new Comparison(first, second).all(), json);
    }

    /** The report on one or more values at a path of a catalog: the run of each value, in the order in which to show them. */
    public static Report sweeping(GameModule<?, ?, ?, ?> module, String path, Map<String, Run> runs) {
        List<Map<String, Object>> objects = new ArrayList<>();
        runs.forEach((value, run) -> {
            Map<String, Object> object = new LinkedHashMap<>(Map.of("value", value));
            object.putAll(run.json(module.id()));
            objects.add(object);
        });
        Run first = runs.values().iterator().next();
        return new Report(
                module.title() + ": " + first.trial().catalog(),
                first,
                new Sweep(path, runs).all(),
                ImmutableMap.of("game", module.id(), "set", path, "runs", objects));
    }

    /** Its lines, for a terminal. */
    public List<Text> lines() {
        return TextReport.lines(this);
    }

    /** One HTML page with charts, which loads nothing and runs no script. */
    public String page() {
        return HtmlReport.page(this);
    }

    /** One line of JSON, whose keys are promised. */
    public String json() {
        return Json.write(json);
    }
}
