package org.questrpg.cli.quest.screen;

import java.util.Collections;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.Terrain;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.KeyBar;

/**
 * The map in its frame, scrolled to the party if it does not fit.
 *
 * @param scale the rows that a tile takes; it takes twice as many columns
 */
record WorldMap(QuestView view, int scale, int width, int height) {
    private static final int LARGEST_SCALE = 3;
    private static final int NARROWEST = 36;
    private static final int SIDES = 4;
    private static final Style PARTY = Style.COMMAND.bolder().inverted();
    private static final Style MARKET = Style.MONEY.bolder();

    /** The largest drawing that the room allows. */
    static WorldMap fitting(QuestView view, int columns, int rows) {
        int size = view.map().size();
        int fits = Math.min((columns - SIDES) / (2 * size), (rows - 2) / size);
        int scale = Math.max(1, Math.min(LARGEST_SCALE, fits));
        int width = Math.max(NARROWEST, 2 * scale * size + SIDES);
        return new WorldMap(view, scale, Math.min(columns, width), Math.min(rows, scale * size + 2));
    }

    void draw(Canvas canvas) {
        Canvas inside = canvas.box(Text.of(place()));
        int size = view.map().size();
        int across = Math.min(size, inside.width() / (2 * scale));
        int down = Math.min(size, inside.height() / scale);
        int left = Math.max(0, Math.min(view.column() - across / 2, size - across));
        int top = Math.max(0, Math.min(view.row() - down / 2, size - down));
        Canvas ground = inside.middle(2 * scale * across, scale * down);
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                tile(ground.part(2 * scale * column, scale * row, 2 * scale, scale), top + row, left + column);
            }
        }
        canvas.writeCentered(
                canvas.height() - 1,
                List.of(Text.of(
                        " ",
                        Text.styled(PARTY, "@"),
                        " party  ",
                        Text.styled(MARKET, "M"),
                        " market  ",
                        Text.styled(Style.MUTED, "▓"),
                        " wall ")));
        more(canvas, top > 0, canvas.width() - 3, 0, "↑");
        more(canvas, top + down < size, canvas.width() - 3, canvas.height() - 1, "↓");
        more(canvas, left > 0, 0, canvas.height() / 2, "←");
        more(canvas, left + across < size, canvas.width() - 1, canvas.height() / 2, "→");
    }

    private String place() {
        if (view.battle().isPresent()) {
            return "In a fight";
        }
        return view.stepsToMarket() == 0
                ? "At a market"
                : Figures.count(view.stepsToMarket(), "step") + " from a market";
    }

    private static void more(Canvas canvas, boolean hidden, int x, int y, String arrow) {
        if (hidden) {
            canvas.write(x, y, KeyBar.key(arrow));
        }
    }

    private void tile(Canvas tile, int row, int column) {
        Terrain terrain = view.terrainAt(row, column);
        if (terrain == Terrain.BLOCKED) {
            tile.write(Collections.nCopies(scale, Text.styled(Style.MUTED, "▓".repeat(2 * scale))));
            return;
        }
        boolean market = terrain == Terrain.MARKET;
        Text mark = market ? Text.styled(MARKET, "M") : Text.styled(Style.GOOD, "·");
        if (row == view.row() && column == view.column()) {
            mark = Text.styled(PARTY, scale == 1 ? "@" : market ? "[@]" : " @ ");
        }
        tile.write(scale - 1 - mark.width() / 2, (scale - 1) / 2, mark);
    }
}
