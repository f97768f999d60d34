package org.questrpg.content.report;

import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Lays a report out as one page that loads nothing and runs no script. */
final class HtmlReport {
    private final StringBuilder html = new StringBuilder();

    private HtmlReport() {}

    static String page(Report report) {
        HtmlReport page = new HtmlReport();
        page.html.append("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n");
        page.html.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        page.element("title", "", report.title);
        page.html.append("<style>\n").append(style()).append("</style>\n<main>\n");
        page.element("h1", "", report.title);
        page.element("p", "", report.subtitle);
        // A page is read from the top, so there the warnings come first.
        report.sections.stream()
                .sorted(Comparator.comparing(section -> !section.alarming))
                .forEach(page::section);
        return page.html.append("</main>\n</html>\n").toString();
    }

    private static String style() {
        try (InputStream in = HtmlReport.class.getResourceAsStream("report.css")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void section(Section section) {
        html.append(section.alarming ? "<section class=\"alarming\">\n" : "<section>\n");
        element("h2", "", section.title);
        if (section.chart != null && !section.chart.isEmpty()) {
            figure(section.chart, section.title);
        }
        if (!section.rows.isEmpty()) {
            html.append("<div class=\"scrolls\"><table>\n<tr>");
            cells("th", section.headings, Lists.transform(section.headings, heading -> heading.replaceFirst("^>", "")));
            html.append("</tr>\n");
            for (int i = 0; i < section.rows.size(); i++) {
                html.append("<tr>");
                cells("td", section.headings, section.rows.get(i));
                if (!section.bars.isEmpty()) {
                    html.append(String.format(
                            Locale.ROOT,
                            "<td class=\"bar\"><div style=\"width:%.1f%%\"></div></td>",
                            100 * section.bars.get(i)));
                }
                html.append("</tr>\n");
            }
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

    private void cells(String tag, List<String> headings, List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            element(tag, headings.get(column).startsWith(">") ? "figures" : "", cells.get(column));
        }
    }

    private void element(String tag, String classes, String text) {
        html.append('<').append(tag).append(classes.isEmpty() ? ">" : " class=\"" + classes + "\">");
        html.append(HtmlEscapers.htmlEscaper().escape(text))
                .append("</")
                .append(tag)
                .append(">\n");
    }
}
