package org.questrpg.cli.quest;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestView;

/** Draws the land. */
final class MapPanel {
    private static final int WIDEST_BESIDE_THE_PARTY = 8;
    private static final int WINDOW = 7;
    private static final int WIDEST_WITH_ROOMY_TILES = 25;

    private MapPanel() {}

    /** The whole map, with its legend. */
    static List<Text> whole(QuestView view) {
        List<Text> lines = new ArrayList<>(tiles(view, view.map().size()));
        lines.add(legend());
        lines.add(whereabouts(view));
        return lines;
    }

    /** The part of the map round the party. */
    static List<Text> nearby(QuestView view) {
        int size = view.map().size();
        return tiles(view, size <= WIDEST_BESIDE_THE_PARTY ? size : WINDOW);
    }

    static Text legend() {
        return Text.of(
                Text.styled(Style.seat(0), "@"), " you   ",
                Text.styled(Style.MONEY, "M"), " market   ",
                Text.styled(Style.GOOD, "."), " wilds   ",
                Text.styled(Style.MUTED, "#"), " blocked");
    }

    static Text whereabouts(QuestView view) {
        return view.stepsToMarket() == 0
                ? Text.of("You are at a ", Text.styled(Style.MONEY, "market"), ".")
                : Text.of("In the wilds, ", Figures.count(view.stepsToMarket(), "step"), " from a market.");
    }

    private static List<Text> tiles(QuestView view, int span) {
        int size = view.map().size();
        int top = Ints.constrainToRange(view.row() - span / 2, 0, size - span);
        int left = Ints.constrainToRange(view.column() - span / 2, 0, size - span);
        int tileWidth = span > WIDEST_WITH_ROOMY_TILES ? 2 : 3;
        // A dotted edge says that the land goes on.
        List<Text> lines = new ArrayList<>();
        lines.add(edge(top > 0, span * tileWidth));
        for (int row = top; row < top + span; row++) {
            List<Text> cells = new ArrayList<>();
            for (int column = left; column < left + span; column++) {
                cells.add(tile(view, row, column, tileWidth));
            }
            lines.add(Text.of(side(left > 0), Text.join("", cells), side(left + span < size)));
        }
        lines.add(edge(top + span < size, span * tileWidth));
        return lines;
    }

    private static Text tile(QuestView view, int row, int column, int width) {
        if (row == view.row() && column == view.column()) {
            return Text.styled(Style.seat(0), width == 2 ? " @" : "[@]");
        }
        return switch (view.terrainAt(row, column)) {
            case BLOCKED -> Text.styled(Style.MUTED, "#".repeat(width));
            case MARKET -> Text.styled(Style.MONEY, " M").left(width);
            case COMMON -> Text.styled(Style.GOOD, " .").left(width);
        };
    }

    private static Text edge(boolean open, int columns) {
        return Text.styled(Style.MUTED, "+", (open ? "~" : "-").repeat(columns), "+");
    }

    private static Text side(boolean open) {
        return Text.styled(Style.MUTED, open ? ":" : "|");
    }
}
