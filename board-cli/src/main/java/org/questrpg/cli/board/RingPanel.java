package org.questrpg.cli.board;

import static org.questrpg.cli.board.Spot.LAST;
import static org.questrpg.cli.board.Spot.SIDE;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.Tile;
import org.questrpg.terminal.wording.Panels;

/** Draws the ring of tiles with every token, clockwise from START at the top left, round whatever is in its middle. */
public final class RingPanel {

    private static final int CELL = 7;
    private static final int SHORT_NAME = 3;

    /** The columns that the middle holds. */
    static final int INNER_WIDTH = (SIDE - 2) * (CELL + 1) - 3;

    /** The lines that the middle holds. */
    static final int INNER_HEIGHT = 2 * (SIDE - 2) - 1;

    private static final Text WALL = Text.styled(Style.MUTED, "|");

    private RingPanel() {}

    static List<Text> draw(BoardView view, List<Text> middle) {
        Iterator<Text> inner = middle.iterator();
        Supplier<Text> nextInner =
                () -> Text.of(" ", (inner.hasNext() ? inner.next() : Text.EMPTY).left(INNER_WIDTH), " ");
        List<Text> lines = new ArrayList<>(List.of(floor(SIDE), across(view, 0), floor(SIDE)));
        for (int row = 1; row < LAST; row++) {
            lines.add(Text.of(WALL, cell(view, row, 0), WALL, nextInner.get(), WALL, cell(view, row, LAST), WALL));
            lines.add(row < LAST - 1 ? Text.of(floor(1), nextInner.get(), floor(1)) : floor(SIDE));
        }
        lines.add(across(view, LAST));
        lines.add(floor(SIDE));
        return lines;
    }

    static List<Text> legend() {
        return Text.of(
                        "Play runs clockwise. [1] marks player 1, and [13] players 1 and 3. SIN-M, DUO-M and TRI-M hold",
                        " one, two and three monsters. START gives a level, CHEST a prize and EMPTY a rest. A SHOP sells weapons and items.")
                .wrap(Panels.WIDTH);
    }

    /** The colour of a tile. */
    public static Style style(Tile tile) {
        return switch (tile) {
            case START -> Style.GOOD.bolder();
            case SHOP, CHEST -> Style.MONEY;
            case EMPTY -> Style.MUTED;
            case SIN_M -> Style.PLAIN;
            case DUO_M -> Style.BAD;
            case TRI_M -> Style.MONSTER;
        };
    }

    /** A seat's number in its colour. */
    public static Text token(Who who) {
        return Text.styled(Style.seat(who.index()).inverted(), who.index() + 1);
    }

    private static Text across(BoardView view, int row) {
        List<Text> cells = IntStream.range(0, SIDE)
                .mapToObj(column -> cell(view, row, column))
                .toList();
        return Text.of(WALL, Text.join(WALL, cells), WALL);
    }

    private static Text floor(int cells) {
        return Text.styled(Style.MUTED, ("+" + "-".repeat(CELL)).repeat(cells), "+");
    }

    private static Text cell(BoardView view, int row, int column) {
        int position = new Spot(row, column).position();
        Tile tile = view.ring().get(position);
        String name = BoardItems.tile(tile);
        Text tokens = Text.join(
                "",
                view.players().stream()
                        .filter(player -> !player.out() && player.position() == position)
                        .map(PlayerView::who)
                        .map(RingPanel::token)
                        .toList());
        if (tokens.isEmpty()) {
            return Text.styled(style(tile), name).centered(CELL);
        }
        Text marked = tokens.width() + 2 <= CELL - SHORT_NAME ? Text.of("[", tokens, "]") : tokens;
        String label = name.length() + marked.width() <= CELL ? name : name.substring(0, SHORT_NAME);
        return Text.of(Text.styled(style(tile), label), marked.right(CELL - label.length()));
    }
}
