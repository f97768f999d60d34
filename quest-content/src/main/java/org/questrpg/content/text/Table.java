package org.questrpg.content.text;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.List;

/** Rows of text in aligned columns. A cell is a {@link Text}, or anything else to be shown plain. */
public final class Table {
    private static final String GAP = "  ";
    private static final String RIGHT = ">";
    private static final int NARROWEST_CUT = 8;

    private final List<String> headings;
    private final List<List<Text>> rows = new ArrayList<>();

    /**
     * Starts a table. A heading that begins with {@code >} marks a column of figures, which is set to the right and
     * never cut. If every heading is otherwise empty, no line of headings is drawn.
     */
    public Table(String... headings) {
        this.headings = List.of(headings);
    }

    /** Adds a row. It may have fewer cells than there are columns. */
    public Table row(Object... cells) {
        Preconditions.checkArgument(cells.length <= headings.size(), "more cells than columns");
        List<Text> row = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            row.add(column < cells.length ? Text.of(cells[column]) : Text.EMPTY);
        }
        rows.add(row);
        return this;
    }

    /** The headings, then one line a row, as wide as they need to be. */
    public List<Text> lines() {
        return lines(Integer.MAX_VALUE);
    }

    /** The same, cutting the widest columns of words, as far as they stay readable, to fit. */
    public List<Text> lines(int columns) {
        List<List<Text>> all = new ArrayList<>(rows);
        List<Text> top = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            top.add(Text.styled(Style.TITLE, headings.get(column).substring(isFigures(column) ? 1 : 0)));
        }
        if (!Text.join("", top).isEmpty()) {
            all.add(0, top);
        }
        int[] widths = widths(all, columns);
        List<Text> lines = new ArrayList<>();
        for (List<Text> row : all) {
            List<Text> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                Text cell = row.get(column);
                if (widths[column] > 0) {
                    cells.add(isFigures(column) ? cell.right(widths[column]) : cell.left(widths[column]));
                }
            }
            lines.add(Text.join(GAP, cells).stripTrailing());
        }
        return lines;
    }

    private int[] widths(List<List<Text>> all, int limit) {
        int[] widths = new int[headings.size()];
        int total = -GAP.length();
        for (int column = 0; column < widths.length; column++) {
            for (List<Text> row : all) {
                widths[column] = Math.max(widths[column], row.get(column).width());
            }
            total += widths[column] == 0 ? 0 : widths[column] + GAP.length();
        }
        for (int widest = widestToCut(widths); total > limit && widest >= 0; widest = widestToCut(widths)) {
            widths[widest]--;
            total--;
        }
        return widths;
    }

    private int widestToCut(int[] widths) {
        int widest = -1;
        for (int column = 0; column < widths.length; column++) {
            if (!isFigures(column) && widths[column] > (widest < 0 ? NARROWEST_CUT : widths[widest])) {
                widest = column;
            }
        }
        return widest;
    }

    private boolean isFigures(int column) {
        return headings.get(column).startsWith(RIGHT);
    }
}
