package org.questrpg.content.report;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;

/** Lays a report out for a terminal. */
final class TextReport {
    private static final int COLUMNS = 80;
    private static final int INDENT = 2;

    private TextReport() {}

    static List<Text> lines(Report report) {
        List<Text> lines = new ArrayList<>();
        lines.add(Text.styled(Style.TITLE, report.title));
        lines.addAll(Text.of(report.subtitle).wrap(COLUMNS));
        for (Section section : report.sections) {
            lines.add(Text.EMPTY);
            lines.add(Text.styled(Style.COMMAND.bolder(), section.title));
            lines.addAll(Blocks.indent(INDENT, body(section)));
        }
        return lines;
    }

    // Sentences are left unwrapped, so that a command can be copied and a warning found with grep.
    private static List<Text> body(Section section) {
        Table table = new Table(section.headings.toArray(String[]::new));
        section.rows.forEach(row -> table.row(row.toArray()));
        List<Text> lines = new ArrayList<>(table.lines(section.wide ? Integer.MAX_VALUE : COLUMNS - INDENT));
        section.sentences.forEach(
                sentence -> lines.add(Text.styled(section.alarming ? Style.WARNING : Style.PLAIN, sentence)));
        return lines;
    }
}
