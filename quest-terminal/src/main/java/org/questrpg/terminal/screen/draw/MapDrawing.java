package org.questrpg.terminal.screen.draw;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.KeyBar;

/**
 * A grid with no hole, in its frame, scrolled to the party if it does not fit.
 *
 * @param scale the rows that a tile takes; it takes twice as many columns
 */
record MapDrawing(Grid grid, int scale, int width, int height) {
    private static final int LARGEST_SCALE = 3;
    private static final int NARROWEST = 36;
    private static final int SIDES = 4;
    private static final String OPEN_GROUND = ".";
    private static final Style TOKEN = Style.COMMAND.bolder().inverted();

    /** The largest drawing that the room allows. */
    static MapDrawing fitting(Grid grid, int columns, int rows) {
        int across = grid.rows().get(0).length();
        int down = grid.rows().size();
        int scale =
                Ints.constrainToRange(Math.min((columns - SIDES) / (2 * across), (rows - 2) / down), 1, LARGEST_SCALE);
        int width = Math.max(NARROWEST, 2 * scale * across + SIDES);
        return new MapDrawing(grid, scale, Math.min(columns, width), Math.min(rows, scale * down + 2));
    }

    void draw(Canvas canvas, Frame frame, Optional<Grid.Spot> picked) {
        Canvas inside = canvas.box(Text.of(
                frame.scene().fight().isPresent()
                        ? "In a fight"
                        : frame.scene().heading().text()));
        int columns = grid.rows().get(0).length();
        int rows = grid.rows().size();
        int across = Math.min(columns, inside.width() / (2 * scale));
        int down = Math.min(rows, inside.height() / scale);
        Grid.Spot centre = picked.or(
                        () -> grid.tokens().stream().map(frame::spot).findFirst())
                .orElse(new Grid.Spot(0, 0));
        int left = Ints.constrainToRange(centre.column() - across / 2, 0, columns - across);
        int top = Ints.constrainToRange(centre.row() - down / 2, 0, rows - down);
        // A legend that is too long for the frame's edge goes under the map, if there is room.
        boolean fitsEdge = Gauges.flow(legend(), canvas.width() - 2 * SIDES).size() <= 1;
        List<Text> legend = Gauges.flow(legend(), inside.width());
        boolean under = !fitsEdge && scale * down + legend.size() <= inside.height();
        Canvas ground =
                inside.top(inside.height() - (under ? legend.size() : 0)).middle(2 * scale * across, scale * down);
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                Grid.Spot spot = new Grid.Spot(top + row, left + column);
                Canvas tile = ground.part(2 * scale * column, scale * row, 2 * scale, scale);
                tile(tile, frame, spot, picked.equals(Optional.of(spot)));
            }
        }
        if (under) {
            inside.bottom(legend.size()).writeCentered(0, legend);
        } else {
            Text edge = Text.join("  ", Gauges.fitting(legend(), 2, canvas.width() - 2 * SIDES));
            canvas.writeCentered(canvas.height() - 1, List.of(Text.of(" ", edge, " ")));
        }
        canvas.write(canvas.width() - 3, 0, KeyBar.key(top > 0 ? "↑" : ""));
        canvas.write(canvas.width() - 3, canvas.height() - 1, KeyBar.key(top + down < rows ? "↓" : ""));
        canvas.write(0, canvas.height() / 2, KeyBar.key(left > 0 ? "←" : ""));
        canvas.write(canvas.width() - 1, canvas.height() / 2, KeyBar.key(left + across < columns ? "→" : ""));
    }

    private List<Text> legend() {
        List<Text> entries = new ArrayList<>();
        if (grid.tokens().stream().map(Grid.Token::glyph).distinct().count() == 1) {
            entries.add(Text.of(Text.styled(TOKEN, grid.tokens().get(0).glyph()), " party"));
        }
        grid.tiles().stream()
                .filter(tile -> !tile.symbol().equals(OPEN_GROUND))
                .forEach(tile ->
                        entries.add(Text.of(symbol(tile), " ", tile.name().toLowerCase(Locale.ROOT))));
        return entries;
    }

    static Text symbol(Grid.Tile tile) {
        if (tile.solid()) {
            return Text.styled(Style.of(tile.tone()), "▓");
        }
        return tile.symbol().equals(OPEN_GROUND)
                ? Text.styled(Style.of(tile.tone()), "·")
                : Text.styled(Style.of(tile.tone()).bolder(), tile.symbol());
    }

    private void tile(Canvas canvas, Frame frame, Grid.Spot spot, boolean picked) {
        Grid.Tile tile = grid.tileAt(spot).orElseThrow();
        Grid.Cell cell = grid.cellAt(spot).orElse(Grid.Cell.at(spot));
        List<Grid.Token> tokens = frame.tokensAt(grid, spot);
        Text sign = symbol(tile);
        if (tile.solid()) {
            canvas.write(Collections.nCopies(scale, Text.join("", Collections.nCopies(2 * scale, sign))));
        } else if (!tokens.isEmpty()) {
            String glyph = tokens.get(0).glyph();
            String framed = tile.symbol().equals(OPEN_GROUND) ? " " + glyph + " " : "[" + glyph + "]";
            sign = Text.styled(TOKEN, scale == 1 ? glyph : framed);
        }
        int y = (scale - 1) / 2;
        Text beside = cell.mark().isEmpty() ? RingDrawing.owner(cell) : KeyBar.key(cell.mark());
        canvas.write(scale, y, beside);
        if (scale > 1) {
            Text holding = RingDrawing.holding(cell, 2 * scale);
            canvas.write(Math.max(0, scale - holding.width()), y + 1, holding);
        }
        if (picked) {
            sign = Text.styled(Style.TITLE.inverted(), scale == 1 ? "" : "►", sign.plain(), "◄");
        }
        canvas.write(Math.max(0, scale - 1 - sign.width() / 2), y, sign);
    }
}
