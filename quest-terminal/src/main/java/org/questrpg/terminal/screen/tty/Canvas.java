package org.questrpg.terminal.screen.tty;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;

/**
 * A rectangle of character cells to draw on. Text that does not fit is cut, and a wide character is never left in
 * halves. A part of a canvas shares its cells.
 */
public final class Canvas {
    private static final Cell BLANK = new Cell(" ", Style.PLAIN);

    private final Cell[][] cells;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** A character with its accents. The second column of a wide one holds no text. */
    private record Cell(String text, Style style) {}

    /** A blank canvas. */
    public Canvas(int width, int height) {
        this(new Cell[height][width], 0, 0, width, height);
        for (Cell[] row : cells) {
            Arrays.fill(row, BLANK);
        }
    }

    private Canvas(Cell[][] cells, int left, int top, int width, int height) {
        this.cells = cells;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** Its columns. */
    public int width() {
        return width;
    }

    /** Its rows. */
    public int height() {
        return height;
    }

    /** As much of a rectangle as lies within this canvas. */
    public Canvas part(int x, int y, int columns, int rows) {
        int fromX = Math.min(Math.max(0, x), width);
        int fromY = Math.min(Math.max(0, y), height);
        return new Canvas(
                cells,
                left + fromX,
                top + fromY,
                Math.max(0, Math.min(columns, width - fromX)),
                Math.max(0, Math.min(rows, height - fromY)));
    }

    /** The first rows. */
    public Canvas top(int rows) {
        return part(0, 0, width, rows);
    }

    /** The last rows. */
    public Canvas bottom(int rows) {
        return below(height - rows);
    }

    /** All but the first rows. */
    public Canvas below(int rows) {
        return part(0, rows, width, height);
    }

    /** The first columns. */
    public Canvas left(int columns) {
        return part(0, 0, columns, height);
    }

    /** All but the first columns. */
    public Canvas rightOf(int columns) {
        return part(columns, 0, width, height);
    }

    /** A rectangle in the middle. */
    public Canvas middle(int columns, int rows) {
        return part((width - columns) / 2, (height - rows) / 2, columns, rows);
    }

    /** Blanks it, draws a frame with a title round it, and gives the room inside. */
    public Canvas box(Text title) {
        write(Glyphs.UNICODE.frame(title, Collections.nCopies(Math.max(0, height - 2), Text.EMPTY), width));
        return part(2, 1, width - 4, height - 2);
    }

    /** Blanks it. */
    public Canvas clear() {
        write(Collections.nCopies(height, Text.EMPTY.left(width)));
        return this;
    }

    /** Writes lines from the top. */
    public void write(List<Text> lines) {
        for (int y = 0; y < lines.size(); y++) {
            write(0, y, lines.get(y));
        }
    }

    /** Writes a line that starts at a cell. */
    public void write(int x, int y, Text line) {
        if (y < 0 || y >= height || x < 0 || x >= width) {
            return;
        }
        Cell[] row = cells[top + y];
        int column = left + x;
        int last = -1;
        for (Text.Span span : line.cut(width - x).spans()) {
            String text = span.text();
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                String character = Character.toString(text.codePointAt(at));
                int columns = Width.of(character);
                if (columns > 0) {
                    place(row, column, columns, new Cell(character, span.style()));
                    last = column;
                    column += columns;
                } else if (last >= 0) {
                    row[last] = new Cell(row[last].text() + character, row[last].style());
                }
            }
        }
    }

    /** Writes a line that ends at the right edge. */
    public void writeRight(int y, Text line) {
        write(Math.max(0, width - line.width()), y, line);
    }

    /** Writes lines from a row down, each in the middle of its row. */
    public void writeCentered(int y, List<Text> lines) {
        for (int row = 0; row < lines.size(); row++) {
            write(Math.max(0, (width - lines.get(row).width()) / 2), y + row, lines.get(row));
        }
    }

    private static void place(Cell[] row, int column, int columns, Cell cell) {
        if (row[column].text().isEmpty()) {
            row[column - 1] = BLANK;
        }
        if (column + columns < row.length && row[column + columns].text().isEmpty()) {
            row[column + columns] = BLANK;
        }
        row[column] = cell;
        if (columns > 1) {
            row[column + 1] = new Cell("", cell.style());
        }
    }

    /** Fades what is drawn, to set off what is drawn over it. */
    public void fade() {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                cells[y][x] = new Cell(cells[y][x].text(), Style.MUTED);
            }
        }
    }

    /** Its rows, each of its full width. */
    List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        for (int y = top; y < top + height; y++) {
            List<Text> runs = new ArrayList<>();
            int x = left;
            while (x < left + width) {
                Style style = cells[y][x].style();
                StringBuilder run = new StringBuilder();
                for (; x < left + width && cells[y][x].style().equals(style); x++) {
                    run.append(cells[y][x].text());
                }
                runs.add(Text.styled(style, run));
            }
            lines.add(Text.of(runs.toArray()));
        }
        return lines;
    }

    /** The characters alone, a line for each row. */
    @Override
    public String toString() {
        StringBuilder plain = new StringBuilder();
        for (Text line : lines()) {
            plain.append(line.plain().stripTrailing()).append('\n');
        }
        return plain.toString();
    }
}
