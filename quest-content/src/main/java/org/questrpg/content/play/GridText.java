package org.questrpg.content.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Grid.Spot;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;

/** A map with the party beside it, or a ring with the standings inside it, as lines. */
final class GridText {
    private static final int TILES_IN_SIGHT = 9;
    private static final int GAP = 2;
    private static final int MAP_CELL = 3;
    private static final int RING_CELL = 7;

    private GridText() {}

    /** What is round the first token. A newcomer gets the legend too. */
    static List<Text> nearby(Scene scene, List<Text> messages, boolean withLegend) {
        if (scene.grid().isEmpty()) {
            return overview(scene, TextSession.WIDTH);
        }
        Grid grid = scene.grid().get();
        List<Text> lines;
        if (grid.hasHole()) {
            int width = (grid.rows().get(0).length() - 2) * (RING_CELL + 1) - 3;
            List<Text> inside = overview(scene, width);
            inside.addAll(latest(messages, width, holeHeight(grid) - inside.size()));
            lines = ring(grid, inside);
        } else {
            List<Text> map = map(grid, TILES_IN_SIGHT);
            lines = Blocks.beside(map, GAP, overview(scene, TextSession.WIDTH - Blocks.width(map) - GAP));
        }
        return withLegend
                ? ImmutableList.<Text>builder()
                        .addAll(lines)
                        .addAll(legend(grid))
                        .build()
                : lines;
    }

    /** All of it, with the legend and whatever is particular to a place. */
    static List<Text> whole(Scene scene) {
        if (scene.grid().isEmpty()) {
            return List.of(Text.of("This game has no map."));
        }
        Grid grid = scene.grid().get();
        List<Text> lines =
                new ArrayList<>(grid.hasHole() ? nearby(scene, List.of(), false) : map(grid, Integer.MAX_VALUE));
        lines.addAll(legend(grid));
        grid.cells().stream()
                .filter(cell -> !cell.about().isEmpty())
                .forEach(cell -> lines.add(Plain.some(": ", Plain.command(cell.action()), cell.about())));
        return lines;
    }

    private static List<Text> overview(Scene scene, int width) {
        List<Text> lines = new ArrayList<>(SheetText.standings(scene, width));

        lines.addAll(Text.styled(Style.TITLE, scene.heading().text()).wrap(width));
        lines.addAll(Plain.figures(scene.progress()).wrap(width));
        scene.heading()
                .who()
                .flatMap(scene::sheet)
                .ifPresent(sheet -> lines.addAll(Plain.some(
                                ", ",
                                Plain.figures(sheet.figures()),
                                Text.join(", ", sheet.gear()),
                                SheetText.statuses(sheet))
                        .wrap(width)));
        return lines;
    }

    private static List<Text> latest(List<Text> messages, int width, int room) {
        List<Text> lines = new ArrayList<>();
        for (Text message : Lists.reverse(messages)) {
            List<Text> wrapped = message.wrap(width);
            if (lines.size() + wrapped.size() >= room) {
                break;
            }
            lines.addAll(0, wrapped);
        }
        if (!lines.isEmpty()) {
            lines.add(0, Glyphs.ASCII.rule(Text.of("Messages"), width));
        }
        return lines;
    }

    private static int holeHeight(Grid grid) {
        return 2 * grid.rows().size() - 5;
    }

    private static List<Text> legend(Grid grid) {
        Table table = new Table("", "");
        for (Grid.Tile tile : grid.tiles()) {
            table.row(
                    Text.styled(Style.of(tile.tone()), grid.hasHole() ? tile.label() : tile.symbol()),
                    Plain.some(": ", tile.name(), tile.about()));
        }
        return table.lines();
    }

    private static List<Text> map(Grid grid, int sight) {
        Spot middle =
                grid.tokens().isEmpty() ? new Spot(0, 0) : grid.tokens().get(0).spot();
        int height = Math.min(sight, grid.rows().size());
        int width = Math.min(sight, grid.rows().get(0).length());
        int top =
                Ints.constrainToRange(middle.row() - height / 2, 0, grid.rows().size() - height);
        int left = Ints.constrainToRange(
                middle.column() - width / 2, 0, grid.rows().get(0).length() - width);
        int cell = Math.min(MAP_CELL, (TextSession.WIDTH - 2) / width);
        Text edge = Text.styled(Style.MUTED, "+", "-".repeat(width * cell), "+");
        List<Text> lines = new ArrayList<>(List.of(edge));
        for (int row = top; row < top + height; row++) {
            List<Text> cells = new ArrayList<>();
            for (int column = left; column < left + width; column++) {
                cells.add(mapCell(grid, new Spot(row, column), cell));
            }
            lines.add(Text.of(wall(), Text.join("", cells), wall()));
        }
        lines.add(edge);
        return lines;
    }

    private static Text mapCell(Grid grid, Spot spot, int width) {
        Grid.Tile tile = grid.tileAt(spot).orElseThrow();
        Text tokens = tokens(grid, spot);
        if (!tokens.isEmpty()) {
            return (tokens.width() + 2 <= width ? Text.of("[", tokens, "]") : tokens).centered(width);
        }
        return Text.styled(Style.of(tile.tone()), tile.symbol().repeat(tile.solid() ? width : 1))
                .centered(width);
    }

    private static List<Text> ring(Grid grid, List<Text> inside) {
        int across = grid.rows().get(0).length();
        int last = grid.rows().size() - 1;
        Text edge = Text.styled(Style.MUTED, "+", "-".repeat(RING_CELL), "+");
        Text rule = Text.styled(Style.MUTED, ("+" + "-".repeat(RING_CELL)).repeat(across), "+");
        List<Text> lines = new ArrayList<>(List.of(rule, ringRow(grid, 0), rule));
        for (int line = 0; line < holeHeight(grid); line++) {
            int row = line / 2 + 1;
            Text middle =
                    Text.of(" ", line < inside.size() ? inside.get(line) : "").left(rule.width() - 2 * edge.width());
            lines.add(
                    line % 2 == 1
                            ? Text.of(edge, middle, edge)
                            : Text.of(
                                    wall(),
                                    ringCell(grid, new Spot(row, 0)),
                                    wall(),
                                    middle,
                                    wall(),
                                    ringCell(grid, new Spot(row, across - 1)),
                                    wall()));
        }
        lines.addAll(List.of(rule, ringRow(grid, last), rule));
        lines.addAll(inside.subList(Math.min(inside.size(), holeHeight(grid)), inside.size()));
        return lines;
    }

    private static Text ringRow(Grid grid, int row) {
        List<Text> cells = IntStream.range(0, grid.rows().get(row).length())
                .mapToObj(column -> ringCell(grid, new Spot(row, column)))
                .toList();
        return Text.of(wall(), Text.join(wall(), cells), wall());
    }

    /** An owned place shows its owner's number and its badge in place of its label. */
    private static Text ringCell(Grid grid, Spot spot) {
        Grid.Tile tile = grid.tileAt(spot).orElseThrow();
        Grid.Cell cell = grid.cellAt(spot).orElse(Grid.Cell.at(spot));
        Text label = cell.owner()
                .map(owner -> Text.styled(Style.seat(owner.index()), owner.index() + 1, ":", cell.badge()))
                .orElse(Text.styled(Style.of(tile.tone()), cell.labelOn(tile)));
        Text tokens = tokens(grid, spot);
        if (tokens.isEmpty()) {
            return label.centered(RING_CELL);
        }
        Text marks = tokens.width() <= 2 ? Text.of("[", tokens, "]") : tokens;
        return Text.of(label.left(Math.min(MAP_CELL, RING_CELL - marks.width())), marks.right(RING_CELL - MAP_CELL));
    }

    private static Text tokens(Grid grid, Spot spot) {
        Map<String, Text> glyphs = new LinkedHashMap<>();
        grid.tokens().stream()
                .filter(token -> token.spot().equals(spot))
                .forEach(token -> glyphs.putIfAbsent(
                        token.glyph(), Text.styled(Style.seat(token.who().index()), token.glyph())));
        return Text.join("", List.copyOf(glyphs.values()));
    }

    private static Text wall() {
        return Text.styled(Style.MUTED, "|");
    }
}
