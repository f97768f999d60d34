package org.questrpg.terminal.screen.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.screen.widget.KeyBar;

/**
 * Lays a scene out: round a ring, beside a map, as a fight, or as sheets and choices alone.
 *
 * @param cursor where the player is looking, in the frame's scene
 */
public record SceneDrawing(Frame frame, Cursor cursor, Mode mode) {
    private static final int WIDEST = 110;
    private static final int MAP_COLUMNS = 36;
    private static final int PARTY_COLUMNS = 44;
    private static final int WIDEST_PARTY = 72;
    private static final int CARD_COLUMNS = 25;
    private static final int WIDEST_CARDS = 40;
    private static final int WIDEST_HOLE = 64;
    private static final int TALLEST_PANEL = 26;
    private static final int MAP_ROWS = 18;
    private static final int LOG_ROWS = 5;
    private static final int LEAST_LOG = 3;
    private static final int ABOUT_ROWS = 2;

    /** Who is choosing. */
    public enum Mode {
        /** The player at the keyboard. */
        CHOOSING,
        /** A bot or a recording, slowly enough to follow. */
        WATCHING,
        /** A bot, too fast to follow, so the layout does not change from one action to the next. */
        HURRYING
    }

    /** A frame that somebody else is playing. */
    public static SceneDrawing watched(Frame frame, Mode mode) {
        return new SceneDrawing(frame, Cursor.at(frame.scene()), mode);
    }

    /** What each sort of place on the scene's grid is. */
    public static List<Text> legend(Scene scene) {
        Table table = new Table("", "", "");
        scene.grid()
                .ifPresent(grid -> grid.tiles()
                        .forEach(tile -> table.row(
                                grid.hasHole()
                                        ? Text.styled(Style.of(tile.tone()), tile.label())
                                        : MapDrawing.symbol(tile),
                                tile.name(),
                                tile.about())));
        return table.lines();
    }

    /** Draws it, and gives the room that is left for the messages. */
    public Canvas draw(Canvas canvas) {
        Optional<Grid> grid = frame.scene().grid();
        Optional<Scene.Fight> fight = frame.scene().fight().filter(any -> mode != Mode.HURRYING || grid.isEmpty());
        boolean ring = grid.filter(Grid::hasHole).isPresent();
        Canvas rest;
        if (cursor.panel() == Cursor.Panel.SHEET
                || (cursor.panel() == Cursor.Panel.SHOP && !ring && mode != Mode.HURRYING)) {
            int rows = Math.min(TALLEST_PANEL, canvas.height() - LEAST_LOG);
            SheetPanel.draw(canvas.top(rows).left(WIDEST), frame, cursor, isChoosing());
            rest = canvas.below(rows);
        } else if (ring) {
            return ring(canvas, grid.orElseThrow()).rightOf(1);
        } else if (fight.isPresent() && cursor.panel() == Cursor.Panel.MAIN) {
            rest = fight(canvas, fight.get());
        } else {
            rest = map(canvas);
        }
        banner(canvas.top(canvas.height() - rest.height()).left(rest.width()));
        return rest.rightOf(1);
    }

    private Canvas fight(Canvas canvas, Scene.Fight fight) {
        Optional<Grid> map = frame.scene().grid().filter(any -> canvas.width() >= Window.COLUMNS + MAP_COLUMNS);
        Canvas room = canvas.left(map.isPresent() ? Math.min(WIDEST, canvas.width() - MAP_COLUMNS) : WIDEST);
        map.map(grid -> MapDrawing.fitting(grid, canvas.width() - room.width(), canvas.height()))
                .ifPresent(drawing -> drawing.draw(
                        canvas.part(room.width(), 0, drawing.width(), drawing.height()), frame, Optional.empty()));
        return new FightDrawing(frame, fight, cursor, isChoosing()).sideBySide(room);
    }

    /** The map, if there is one, beside the party and over the question, if there is one. */
    private Canvas map(Canvas canvas) {
        Scene scene = frame.scene();
        int columns = Math.min(WIDEST, canvas.width()) - 4;
        boolean asks = isChoosing() && !cursor.rows().isEmpty();
        List<Text> notes = isChoosing() ? Blocks.wrap(scene.notes(), columns) : List.of();
        int aboutRows = cursor.rows().stream()
                                .anyMatch(row ->
                                        !row.about().isEmpty() || row.closed().isPresent())
                        || !cursor.places().isEmpty()
                ? ABOUT_ROWS
                : 0;
        int questionRows = asks
                ? Math.min(canvas.height() / 2, notes.size() + cursor.rows().size() + aboutRows + 2)
                : 0;
        int room = canvas.height() - (asks ? questionRows + LEAST_LOG - 1 : LOG_ROWS);
        Optional<MapDrawing> map =
                scene.grid().map(grid -> MapDrawing.fitting(grid, canvas.width() - PARTY_COLUMNS, room));
        int rows = Math.min(
                room,
                map.map(drawing -> Math.max(MAP_ROWS, drawing.height()))
                        .orElse(SheetCards.PARTY_ROWS * frame.roster().size() + 3));
        Canvas top = canvas.top(rows);
        map.ifPresent(drawing -> drawing.draw(top.left(drawing.width()), frame, picked()));
        Canvas party = map.map(drawing -> top.rightOf(drawing.width()).left(WIDEST_PARTY))
                .orElse(top.left(WIDEST));
        SheetCards.party(
                party.box(Text.of(
                        map.isPresent() ? "Party" : asks ? "" : scene.heading().text())),
                frame);
        Canvas rest = canvas.below(rows);
        if (asks) {
            Canvas box = rest.top(questionRows)
                    .left(WIDEST)
                    .box(Text.of(scene.heading().text()));
            box.write(notes);
            ChoiceMenus.draw(box.below(notes.size()), cursor, true, aboutRows);
            return rest.below(questionRows);
        }
        List<Text> lines = cursor.place() >= 0 ? ChoiceMenus.about(cursor).wrap(columns) : notes;
        rest.rightOf(1).write(lines);
        return rest.below(Math.min(lines.size(), rest.height() - 1));
    }

    private Canvas ring(Canvas canvas, Grid grid) {
        RingDrawing ring = RingDrawing.fitting(
                grid,
                canvas.width() - Math.max(CARD_COLUMNS, canvas.width() / 4),
                canvas.height() - Math.max(LOG_ROWS - 1, canvas.height() / 6));
        Canvas whole = ring.draw(canvas, frame, picked());
        SheetCards.players(canvas.top(ring.height()).rightOf(ring.width()).left(WIDEST_CARDS), frame);
        Canvas hole = whole.middle(Math.min(WIDEST_HOLE, whole.width()), whole.height());
        Scene scene = frame.scene();
        if (mode == Mode.HURRYING) {
            hole.writeCentered(hole.height() / 2, List.of(Text.styled(Style.MUTED, "The bots are playing...")));
        } else if (scene.fight().isPresent()) {
            new FightDrawing(frame, scene.fight().get(), cursor, isChoosing()).stacked(hole);
        } else if (cursor.panel() == Cursor.Panel.SHOP) {
            hole.write(
                    0,
                    0,
                    Text.of(SheetPanel.shelves(cursor), "  ", scene.heading().text()));
            ChoiceMenus.draw(hole.below(1), cursor, isChoosing(), ABOUT_ROWS);
        } else if (frame.isTumbling()
                || (scene.heading().kind() == Scene.Kind.ROLL
                        && (cursor.rows().size() <= 1
                                || !isChoosing()
                                || !frame.dice().isEmpty()))) {
            roll(hole, grid);
        } else {
            question(hole);
        }
        banner(hole);
        return canvas.below(ring.height());
    }

    private void roll(Canvas hole, Grid grid) {
        Scene.Heading heading = frame.scene().heading();
        Text actor = heading.who()
                .map(who -> Gauges.name(frame.sheet(who), hole.width() / 2))
                .orElse(Text.EMPTY);
        List<Text> lines = new ArrayList<>();
        lines.add(
                frame.dice().isEmpty()
                        ? Text.styled(Style.TITLE, heading.text())
                        : Text.of(
                                actor, " rolls", frame.isTumbling() ? "..." : Text.of(" ", Text.series(frame.dice()))));
        lines.addAll(DiceDrawing.of(frame));
        lines.add(isChoosing() && frame.dice().isEmpty() ? Text.of(KeyBar.key("Enter"), " rolls") : Text.EMPTY);
        lines.add(Text.EMPTY);
        List<Text> legend = Gauges.flow(
                grid.tiles().stream()
                        .filter(tile -> !tile.name().toUpperCase(Locale.ROOT).startsWith(tile.label()))
                        .map(tile -> Text.styled(
                                Style.MUTED, tile.label(), ": ", tile.name().toLowerCase(Locale.ROOT)))
                        .toList(),
                hole.width());
        List<Text> notes = cursor.place() >= 0
                ? List.of(ChoiceMenus.about(cursor))
                : frame.scene().notes();
        List<Text> foot = notes.isEmpty() ? legend : Blocks.wrap(notes, hole.width());
        int top = Math.max(0, (hole.height() - lines.size() - legend.size()) / 2);
        lines.addAll(foot);
        hole.writeCentered(Math.max(0, Math.min(top, hole.height() - lines.size())), lines);
    }

    private void question(Canvas hole) {
        List<Text> lines = new ArrayList<>(
                Text.styled(Style.TITLE, frame.scene().heading().text()).wrap(hole.width()));
        lines.addAll(Blocks.wrap(frame.scene().notes(), hole.width()));
        int spare = hole.height() - lines.size() - cursor.rows().size() - ABOUT_ROWS;
        List<Text> dice = frame.dice().isEmpty() ? List.of() : DiceDrawing.of(frame);
        lines.addAll(dice.size() <= spare ? dice : List.of());
        hole.write(lines);
        ChoiceMenus.draw(hole.below(lines.size() + (spare > dice.size() ? 1 : 0)), cursor, isChoosing(), ABOUT_ROWS);
    }

    private void banner(Canvas canvas) {
        frame.banner().ifPresent(news -> {
            int columns = Math.min(canvas.width(), WIDEST_HOLE) - 4;
            List<Text> lines = Blocks.wrap(
                    Stream.of(Text.styled(Style.MONEY.bolder(), news.title()), Text.of(news.text()))
                            .filter(line -> !line.isEmpty())
                            .toList(),
                    columns);
            canvas.middle(Math.min(columns, Blocks.width(lines) + 4) + 4, lines.size() + 2)
                    .box(Text.EMPTY)
                    .writeCentered(0, lines);
        });
    }

    private Optional<Grid.Spot> picked() {
        return cursor.cell().filter(any -> isChoosing()).map(Grid.Cell::spot);
    }

    private boolean isChoosing() {
        return mode == Mode.CHOOSING;
    }
}
