package org.questrpg.terminal.screen.tty;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.program.Ansi;

/** Writes canvases as escape codes. Only changed lines are sent, over the old ones, so nothing flickers. */
final class Painter {
    // A terminal that knows these shows all between them at once; others ignore them.
    private static final String BEGIN = "\033[?2026h";
    private static final String END = "\033[?2026l";

    private final boolean unicode;
    private final boolean color;
    private List<String> shown = List.of();

    Painter(boolean unicode, boolean color) {
        this.unicode = unicode;
        this.color = color;
    }

    /** The codes that turn the last canvas into this one. */
    String changesTo(Canvas canvas) {
        List<String> lines = new ArrayList<>();
        StringBuilder codes = new StringBuilder();
        for (Text line : canvas.lines()) {
            int row = lines.size();
            String painted = paint(line);
            lines.add(painted);
            if (row >= shown.size() || !shown.get(row).equals(painted)) {
                codes.append("\033[").append(row + 1).append(";1H").append(painted);
            }
        }
        shown = lines;
        return codes.isEmpty() ? "" : BEGIN + codes + END;
    }

    /** Makes the next canvas be sent whole. */
    void forget() {
        shown = List.of();
    }

    private String paint(Text line) {
        StringBuilder painted = new StringBuilder();
        for (Text.Span span : line.spans()) {
            painted.append(Ansi.paint(Text.styled(span.style(), unicode ? span.text() : Ascii.of(span.text())), color));
        }
        return painted.toString();
    }
}
