package org.questrpg.terminal.screen.widget;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;

/**
 * Rows to choose from, in columns. Each has a key of its own; the arrows move a cursor, and Enter takes its row. The
 * cursor is the caller's, so a menu can be built afresh from each view.
 *
 * @param <T> what a row stands for
 */
public final class Menu<T> {
    /** The letters are those that no screen with a menu has another use for. */
    private static final String KEYS = "1234567890bcejknptvyz";

    private static final int MARGIN = 4;
    private static final Style CURSOR = Style.PLAIN.inverted();

    private final Table table;
    private final List<T> values = new ArrayList<>();
    private final BitSet refused = new BitSet();

    /** Starts a menu with the headings of a {@link Table}. */
    public Menu(String... headings) {
        table = new Table(headings);
    }

    /** Adds a row. */
    public Menu<T> row(T value, Object... cells) {
        values.add(value);
        table.row(cells);
        return this;
    }

    /** Fades the last row if it would be refused. It can still be picked, so that the player is told why. */
    public Menu<T> fadedIf(boolean isRefused) {
        refused.set(values.size() - 1, isRefused);
        return this;
    }

    /** What the rows stand for. */
    public List<T> values() {
        return Collections.unmodifiableList(values);
    }

    /** The row nearest to a cursor that may have been left past the end. */
    public int within(int cursor) {
        return Math.max(0, Math.min(cursor, values.size() - 1));
    }

    /** What the row under the cursor stands for, unless there are no rows. */
    public Optional<T> at(int cursor) {
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(within(cursor)));
    }

    /** Where a key leaves the cursor. */
    public int moved(int cursor, Key key) {
        int row = rowOf(key);
        return switch (key.motion()) {
            case UP, DOWN -> Math.floorMod(within(cursor) + key.down(), Math.max(1, values.size()));
            case HOME -> 0;
            case END -> within(values.size());
            default -> row >= 0 ? row : cursor;
        };
    }

    /** What a key picks, if anything. */
    public Optional<T> picked(int cursor, Key key) {
        return key.is(Kind.ENTER) || rowOf(key) >= 0 ? at(moved(cursor, key)) : Optional.empty();
    }

    private int rowOf(Key key) {
        int row = KEYS.indexOf(key.letter());
        return row < values.size() ? row : -1;
    }

    /** The columns that it needs to be shown uncut. */
    public int width() {
        return Blocks.width(table.lines()) + MARGIN + 2;
    }

    /** The rows that it needs to be shown without scrolling. */
    public int height() {
        return table.lines().size();
    }

    /** Draws it, scrolled so that the cursor is in sight. A negative cursor is not shown. */
    public void draw(Canvas canvas, int cursor) {
        int columns = canvas.width() - MARGIN - (height() > canvas.height() ? 2 : 0);
        List<Text> lines = table.lines(columns);
        int headings = lines.size() - values.size();
        canvas.rightOf(MARGIN).write(lines.subList(0, headings));
        Canvas body = canvas.below(headings);
        int first = Math.max(0, Math.min(within(cursor) - body.height() / 2, values.size() - body.height()));
        for (int row = first; row < Math.min(values.size(), first + body.height()); row++) {
            Text cells = lines.get(headings + row).left(columns);
            body.write(0, row - first, line(row, cells, cursor >= 0 && row == within(cursor)));
        }
        if (first > 0) {
            body.writeRight(0, KeyBar.key("↑"));
        }
        if (first + body.height() < values.size()) {
            body.writeRight(body.height() - 1, KeyBar.key("↓"));
        }
    }

    private Text line(int row, Text cells, boolean underCursor) {
        char key = row < KEYS.length() ? KEYS.charAt(row) : ' ';
        if (underCursor) {
            return Text.styled(CURSOR, "► ", key, " ", cells.plain());
        }
        return refused.get(row)
                ? Text.styled(Style.MUTED, "  ", key, " ", cells.plain())
                : Text.of("  ", KeyBar.key(key), " ", cells);
    }

    /** A row of tabs, with brackets round the open one. */
    public static Text tabs(List<?> names, int open) {
        List<Text> tabs = new ArrayList<>();
        for (int tab = 0; tab < names.size(); tab++) {
            Text name = Text.of(names.get(tab));
            tabs.add(tab == open ? Text.styled(CURSOR.bolder(), "[", name.plain(), "]") : Text.of(" ", name, " "));
        }
        return Text.join("", tabs);
    }
}
