package org.questrpg.cli.board.screen;

import static org.questrpg.cli.board.Spot.LAST;
import static org.questrpg.cli.board.Spot.SIDE;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.cli.board.BoardItems;
import org.questrpg.cli.board.RingPanel;
import org.questrpg.cli.board.Spot;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Tile;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;

/**
 * The ring, clockwise from START at the top left. A tile's name is set into the line above it, which leaves the whole
 * of its inside to the tokens.
 *
 * @param across the columns from one tile to the next
 * @param down the rows from one tile to the next
 */
record RingDrawing(int across, int down) {

    private static final int NARROWEST = 6;
    private static final int WIDEST = 12;
    private static final int LOWEST = 2;
    private static final int TALLEST = 4;

    /** The junction of lines that go up (1), down (2), left (4) and right (8). */
    private static final String JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼";

    /** The largest drawing that the room allows. */
    static RingDrawing fitting(int columns, int rows) {
        return new RingDrawing(
                Ints.constrainToRange((columns - 1) / SIDE, NARROWEST, WIDEST),
                Ints.constrainToRange((rows - 1) / SIDE, LOWEST, TALLEST));
    }

    int width() {
        return SIDE * across + 1;
    }

    int height() {
        return SIDE * down + 1;
    }

    /** Draws it, and gives the room in its middle. */
    Canvas draw(Canvas canvas, Moment<BoardView> moment) {
        grid(canvas);
        List<Tile> ring = moment.view().ring();
        Map<Integer, List<Who>> tokens = tokens(moment);
        for (int position = 0; position < ring.size(); position++) {
            Spot spot = Spot.of(position);
            Canvas cell = canvas.part(spot.column() * across + 1, spot.row() * down, across - 1, down);
            tile(
                    cell,
                    ring.get(position),
                    tokens.getOrDefault(position, List.of()),
                    moment.view().turn());
        }
        return canvas.part(across + 2, down + 1, (SIDE - 2) * across - 3, (SIDE - 2) * down - 1);
    }

    private void grid(Canvas canvas) {
        for (int y = 0; y < height(); y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width(); x++) {
                int arms = (isLine(x, y - 1) ? 1 : 0)
                        + (isLine(x, y + 1) ? 2 : 0)
                        + (isLine(x - 1, y) ? 4 : 0)
                        + (isLine(x + 1, y) ? 8 : 0);
                line.append(JUNCTIONS.charAt(isLine(x, y) ? arms : 0));
            }
            canvas.write(0, y, Text.styled(Style.MUTED, line));
        }
    }

    private boolean isLine(int x, int y) {
        boolean within = x >= 0 && x < width() && y >= 0 && y < height();
        boolean inMiddle = x > across && x < LAST * across && y > down && y < LAST * down;
        return within && !inMiddle && (x % across == 0 || y % down == 0);
    }

    private static Map<Integer, List<Who>> tokens(Moment<BoardView> moment) {
        Optional<Throw> walk = Throw.of(moment);
        Map<Integer, List<Who>> tokens = new HashMap<>();
        for (BoardView.PlayerView player : moment.view().players()) {
            int position = walk.filter(thrown -> thrown.roll().who().equals(player.who()))
                    .map(thrown -> thrown.position(moment.view().ring().size()))
                    .orElse(player.position());
            if (!player.out()) {
                tokens.computeIfAbsent(position, any -> new ArrayList<>()).add(player.who());
            }
        }
        return tokens;
    }

    private static void tile(Canvas cell, Tile tile, List<Who> standing, int turn) {
        boolean current = standing.stream().anyMatch(who -> who.index() == turn);
        Text name = Text.styled(current ? Style.seat(turn).inverted() : RingPanel.style(tile), BoardItems.tile(tile));
        cell.writeCentered(0, List.of(name.width() + 2 <= cell.width() ? Text.of(" ", name, " ") : name));
        cell.writeCentered(cell.height() / 2, List.of(crowd(standing, cell.width())));
    }

    /** Tokens in brackets or, where those do not fit, as bare numbers. */
    private static Text crowd(List<Who> standing, int columns) {
        List<Text> bare = standing.stream().map(RingPanel::token).toList();
        return Stream.of(Text.join("", standing.stream().map(RingDrawing::token).toList()), Text.join(" ", bare))
                .filter(form -> form.width() <= columns)
                .findFirst()
                .orElse(Text.join("", bare));
    }

    static Text token(Who who) {
        return Text.styled(Style.seat(who.index()).inverted(), "[", who.index() + 1, "]");
    }
}
