package org.questrpg.terminal.simulate;

import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;

/** Lays a report out as one page that loads nothing and runs no script. */
final class HtmlReport {
    private final StringBuilder html = new StringBuilder();

    private HtmlReport() {}

    static String page(Report report) throws IOException {
        HtmlReport page = new HtmlReport();
        page.html.append("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n");
        page.html.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        page.element("title", "", report.title());
        String style =
                Resources.toString(Resources.getResource(HtmlReport.class, "report.css"), StandardCharsets.UTF_8);
        page.html.append("<style>\n").append(style).append("</style>\n<main>\n");
        page.element("h1", "", report.title());
        page.element("p", "", report.subtitle());
        // A page is read from the top, so there the warnings come first.
        report.sections().stream()
                .sorted(Comparator.comparing(section -> !section.alarming))
                .forEach(page::section);
        return page.html.append("</main>\n</html>\n").toString();
    }

    private void section(Section section) {
        html.append(section.alarming ? "<section class=\"alarming\">\n" : "<section>\n");
        element("h2", "", section.title);
        if (section.chart != null && !section.chart.isEmpty()) {
            figure(section.chart, section.title);
        }
        if (!section.rows.isEmpty()) {
            html.append("<div class=\"scrolls\"><table>\n");
            row("th", section.headings, Lists.transform(section.headings, heading -> heading.replaceFirst("^>", "")));
            section.rows.forEach(cells -> row("td", section.headings, cells));
            html.append("</table></div>\n");
        }
        section.sentences.forEach(sentence -> element("p", "", sentence));
        html.append("</section>\n");
    }

    private void figure(Chart chart, String title) {
        html.append("<figure>\n<figcaption>\n");
        element("span", "", chart.caption);
        for (int i = 0; i < chart.series.size(); i++) {
            element("span", "key series" + i, chart.series.get(i));
        }
        html.append("</figcaption>\n").append(chart.svg(title)).append("\n</figure>\n");
    }

    private void row(String tag, List<String> headings, List<String> cells) {
        html.append("<tr>");
        for (int column = 0; column < cells.size(); column++) {
            element(tag, headings.get(column).startsWith(">") ? "figures" : "", cells.get(column));
        }
        html.append("</tr>\n");
    }

    private void element(String tag, String classes, String text) {
        html.append('<').append(tag).append(classes.isEmpty() ? ">" : " class=\"" + classes + "\">");
        html.append(HtmlEscapers.htmlEscaper().escape(text))
                .append("</")
                .append(tag)
                .append(">\n");
    }
}
