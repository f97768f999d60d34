package org.questrpg.terminal.screen.draw;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.KeyBar;

/**
 * A grid with a hole. A tile's name is set into the line above it, which leaves its inside to what is on it.
 *
 * @param across the columns from one tile to the next
 * @param down the rows from one tile to the next
 */
record RingDrawing(Grid grid, int across, int down) {
    private static final int NARROWEST = 4;
    private static final int WIDEST = 12;
    private static final int LOWEST = 2;
    private static final int TALLEST = 4;
    private static final int LETTERS = 26;

    /** The junction of lines that go up (1), down (2), left (4) and right (8). */
    private static final String JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼";

    /** The largest drawing that the room allows. */
    static RingDrawing fitting(Grid grid, int columns, int rows) {
        return new RingDrawing(
                grid,
                Ints.constrainToRange((columns - 1) / grid.rows().get(0).length(), NARROWEST, WIDEST),
                Ints.constrainToRange((rows - 1) / grid.rows().size(), LOWEST, TALLEST));
    }

    int width() {
        return grid.rows().get(0).length() * across + 1;
    }

    int height() {
        return grid.rows().size() * down + 1;
    }

    /** Draws it, and gives the room in its middle. */
    Canvas draw(Canvas canvas, Frame frame, Optional<Grid.Spot> picked) {
        for (int y = 0; y < height(); y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width(); x++) {
                int arms = isLine(x, y - 1) + 2 * isLine(x, y + 1) + 4 * isLine(x - 1, y) + 8 * isLine(x + 1, y);
                line.append(JUNCTIONS.charAt(isLine(x, y) * arms));
            }
            canvas.write(0, y, Text.styled(Style.MUTED, line));
        }
        for (int row = 0; row < grid.rows().size(); row++) {
            for (int column = 0; column < grid.rows().get(row).length(); column++) {
                Grid.Spot spot = new Grid.Spot(row, column);
                Canvas walled = canvas.part(column * across, row * down, across + 1, down + 1);
                grid.tileAt(spot).ifPresent(tile -> tile(walled, frame, tile, spot, picked.equals(Optional.of(spot))));
            }
        }
        return canvas.part(across + 2, down + 1, width() - 2 * across - 4, height() - 2 * down - 2);
    }

    /** 1 on a line, and otherwise 0. */
    private int isLine(int x, int y) {
        boolean within = x >= 0 && x < width() && y >= 0 && y < height();
        boolean inHole = x > across && x < width() - 1 - across && y > down && y < height() - 1 - down;
        return within && !inHole && (x % across == 0 || y % down == 0) ? 1 : 0;
    }

    private void tile(Canvas walled, Frame frame, Grid.Tile tile, Grid.Spot spot, boolean picked) {
        Canvas canvas = walled.part(1, 0, across - 1, down);
        Grid.Cell cell = grid.cellAt(spot).orElse(Grid.Cell.at(spot));
        List<Grid.Token> tokens = frame.tokensAt(grid, spot);
        Text standing = standing(cell, tokens, picked, canvas.width());
        Text holding = holding(cell, canvas.width());
        // With one row inside, a visitor pushes the owner and the badge up into the label's place.
        boolean crowded = down == LOWEST && !standing.isEmpty() && !holding.isEmpty();
        Style style = frame.scene()
                .heading()
                .who()
                .filter(actor -> tokens.stream().anyMatch(token -> token.who().equals(actor)))
                .map(actor -> Style.seat(actor.index()).inverted())
                .orElse(picked ? Style.TITLE.inverted() : Style.of(tile.tone()));
        Text label = crowded ? holding : Text.styled(style, cell.labelOn(tile));
        canvas.writeCentered(0, List.of(label.width() + 2 <= canvas.width() ? Text.of(" ", label, " ") : label));
        canvas.writeCentered(down - 1, List.of(crowded ? Text.EMPTY : holding));
        // A mark that leads to no choice is only a guide, for before the dice are thrown.
        boolean guides = standing.isEmpty()
                && holding.isEmpty()
                && frame.dice().isEmpty()
                && !cell.mark().isEmpty();
        canvas.writeCentered(down / 2, List.of(guides ? Text.styled(Style.MUTED, "·", cell.mark(), "·") : standing));
        if (cell.district() > 0) {
            // The letter goes on an edge that holds no label. It is a capital where one owner has the whole district.
            char name = (char) ('a' + (cell.district() - 1) % LETTERS);
            Text letter = grid.isHeldWhole(cell)
                    ? Text.styled(
                            Style.seat(cell.owner().orElseThrow().index()).inverted(), Character.toUpperCase(name))
                    : Text.styled(Style.ITEM, name);
            boolean onSide =
                    spot.column() == 0 || spot.column() == grid.rows().get(0).length() - 1;
            walled.write(
                    onSide ? Integer.signum(spot.column()) * across : across / 2, onSide ? down / 2 : down, letter);
        }
    }

    /** The mark of a lit place and the tokens on it, in the most spacious form that fits. */
    private static Text standing(Grid.Cell cell, List<Grid.Token> tokens, boolean picked, int columns) {
        String sign = cell.mark().isEmpty() && !cell.action().isEmpty() ? "*" : cell.mark();
        Text lit = KeyBar.key(cell.action().isEmpty() ? "" : "(" + sign + ")");
        Text mark = picked ? Text.styled(Style.TITLE.inverted(), "►", sign, "◄") : lit;
        List<Text> bare = Lists.transform(tokens, token -> Text.styled(style(token), token.glyph()));
        return Stream.of(Text.join("", Lists.transform(tokens, RingDrawing::token)), Text.join(" ", bare))
                .map(crowd -> Text.of(mark, crowd))
                .filter(form -> form.width() <= columns)
                .findFirst()
                .orElse(Text.of(mark, Text.join("", bare)));
    }

    /** The owner's seat and the badge: "2:168". */
    static Text holding(Grid.Cell cell, int columns) {
        Style style = cell.owner().map(who -> Style.seat(who.index())).orElse(Style.MUTED);
        String colon = cell.owner().isPresent() && Width.of(cell.badge()) + 2 <= columns ? ":" : "";
        return Text.styled(style, owner(cell), colon, cell.badge());
    }

    static Text owner(Grid.Cell cell) {
        return cell.owner()
                .map(who -> Text.styled(Style.seat(who.index()).inverted(), who.index() + 1))
                .orElse(Text.EMPTY);
    }

    static Text token(Grid.Token token) {
        return Text.styled(style(token), "[", token.glyph(), "]");
    }

    private static Style style(Grid.Token token) {
        return (token.who().monster() ? Style.MONSTER : Style.seat(token.who().index())).inverted();
    }
}
