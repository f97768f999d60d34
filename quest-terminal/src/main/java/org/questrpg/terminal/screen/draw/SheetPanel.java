package org.questrpg.terminal.screen.draw;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.Menu;

/** One of several fighters, at the counter of a shop or with their figures, statuses and bag. */
final class SheetPanel {
    private static final int BAR_COLUMNS = 28;
    private static final int FIGURE_ROWS = 3;

    private SheetPanel() {}

    /** Draws it in a box of its own. */
    static void draw(Canvas canvas, Frame frame, Cursor cursor, boolean choosing) {
        Scene scene = frame.scene();
        boolean inShop = cursor.panel() == Cursor.Panel.SHOP;
        List<Sheet> sheets = inShop
                ? Lists.transform(cursor.counters(), counter -> frame.sheet(counter.customer()))
                : scene.sheets();
        Sheet sheet = sheets.get(cursor.tab());
        Canvas box = canvas.box(Text.of(inShop ? scene.shop().orElseThrow().title() : "Figures and bags"));
        List<Text> head = new ArrayList<>();
        head.add(Menu.tabs(
                Lists.transform(sheets, each -> Gauges.name(each, box.width() / sheets.size() - 2)), cursor.tab()));
        head.add(Text.of(
                " ",
                Gauges.words(
                        ". ",
                        Gauges.words(", ", Gauges.money(sheet), Gauges.rank(sheet)),
                        Text.join(", ", sheet.gear()))));
        head.add(Text.EMPTY);
        head.addAll(inShop ? List.of(shelves(cursor)) : Blocks.indent(1, details(frame, sheet, box.width() - 1)));
        box.write(head);
        Canvas list = box.below(head.size());
        if (!cursor.rows().isEmpty()) {
            ChoiceMenus.of(cursor, list.width()).draw(list.top(list.height() - 1), choosing ? cursor.row() : -1);
            list.bottom(1).write(0, 0, ChoiceMenus.about(cursor));
        } else if (!sheet.who().monster()) {
            list.write(1, 0, Text.styled(Style.MUTED, inShop ? "There is nothing here." : "The bag is empty."));
        }
    }

    /** The shelves' names, marked where something is suggested. */
    static Text shelves(Cursor cursor) {
        return Menu.tabs(
                Lists.transform(
                        cursor.shelves(),
                        shelf -> Cursor.hasSuggestion(shelf)
                                ? Text.styled(Style.GOOD, shelf.name(), "↑")
                                : Text.of(shelf.name())),
                cursor.shelf());
    }

    private static List<Text> details(Frame frame, Sheet sheet, int columns) {
        List<Text> lines = sheet.gauges().stream()
                .map(gauge -> Gauges.named(frame, sheet, gauge.kind(), BAR_COLUMNS))
                .toList();
        List<Figure> figures = Stream.concat(sheet.figures().stream(), sheet.details().stream())
                .toList();
        for (List<Figure> column : Lists.partition(figures, Math.max(FIGURE_ROWS, (figures.size() + 1) / 2))) {
            Table table = new Table("", ">");
            column.forEach(figure -> table.row(figure.name(), figure.amount()));
            lines = Blocks.beside(lines, 3, table.lines());
        }
        List<Text> all = Blocks.above(lines, Blocks.wrap(explanations(sheet), columns));
        return explanations(sheet).isEmpty() ? all : Blocks.above(all, List.of());
    }

    /** A sentence on a fighter's next move, and one on each status. */
    static List<Text> explanations(Sheet sheet) {
        Stream<Text> move = sheet.intent().stream()
                .filter(intent -> !intent.about().isEmpty())
                .map(intent -> Gauges.words(": ", Text.styled(Style.WARNING, intent.name()), intent.about()));
        return Stream.concat(
                        move,
                        sheet.statuses().stream()
                                .map(status -> Gauges.words(": ", Gauges.status(status), status.about())))
                .toList();
    }
}
