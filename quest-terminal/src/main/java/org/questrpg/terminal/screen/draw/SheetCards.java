package org.questrpg.terminal.screen.draw;

import static org.questrpg.content.scene.Sheet.Gauge.Kind.HP;
import static org.questrpg.content.scene.Sheet.Gauge.Kind.MANA;
import static org.questrpg.content.scene.Sheet.Gauge.Kind.XP;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;

/** The heroes' or the players' sheets, one under another, with the game's progress. */
final class SheetCards {
    static final int PARTY_ROWS = 5;
    private static final int ROOMIEST = 7;
    private static final int PERCENT_COLUMNS = 7;

    private SheetCards() {}

    /** Wide cards in a box, as beside a map. */
    static void party(Canvas canvas, Frame frame) {
        List<Sheet> sheets = frame.roster();
        List<Text> progress = progress(frame.scene(), canvas.width());
        int rows = Math.min(PARTY_ROWS, (canvas.height() - progress.size()) / Math.max(1, sheets.size()));
        for (int place = 0; place < sheets.size(); place++) {
            wideCard(canvas.below(place * rows).top(rows), frame, sheets.get(place));
        }
        canvas.bottom(progress.size()).write(progress);
    }

    private static void wideCard(Canvas canvas, Frame frame, Sheet sheet) {
        int half = canvas.width() * 3 / 5;
        Text rank = Gauges.rank(sheet);
        Text mana = Gauges.named(frame, sheet, MANA, half - 1);
        Text experience = Gauges.named(frame, sheet, XP, canvas.width() - half);
        Stream<Text> lines = Stream.of(
                Gauges.name(sheet, canvas.width() - rank.width() - 1),
                Text.of(Gauges.named(frame, sheet, HP, half - 1).left(half), experience),
                Text.of((mana.isEmpty() ? Gauges.figures(sheet, half - 1) : mana).left(half), Gauges.money(sheet)),
                Gauges.statuses(sheet, canvas.width()),
                Text.join(", ", sheet.gear()),
                Text.styled(Style.GOOD, sheet.advice().isEmpty() ? "" : "↑ ", sheet.advice()));
        canvas.write(lines.filter(line -> !line.plain().isBlank()).toList());
        canvas.writeRight(0, rank);
    }

    /** Narrow cards with a rule over each, as beside a ring. */
    static void players(Canvas canvas, Frame frame) {
        List<Sheet> sheets = frame.roster();
        List<Text> progress = progress(frame.scene(), canvas.width() - 1);
        canvas.rightOf(1).write(progress);
        int rows = Math.min(ROOMIEST, (canvas.height() - progress.size()) / Math.max(1, sheets.size()));
        for (int place = 0; place < sheets.size(); place++) {
            Canvas card = canvas.below(progress.size() + place * rows).top(rows);
            card = rows == ROOMIEST ? card.below(1) : card;
            heading(card, frame, sheets.get(place));
            narrowCard(card.below(1).rightOf(1), frame, sheets.get(place));
        }
    }

    private static void heading(Canvas canvas, Frame frame, Sheet sheet) {
        Scene scene = frame.scene();
        boolean acts = scene.heading().who().equals(Optional.of(sheet.who()));
        Text token = scene.grid().stream()
                .flatMap(grid -> grid.tokens().stream())
                .filter(each -> each.who().equals(sheet.who()))
                .map(RingDrawing::token)
                .findFirst()
                .orElse(Text.of("   "));
        Text level = Text.styled(Style.TITLE, sheet.level() > 0 ? " Lv " + sheet.level() : "");
        Text start = Text.of(acts ? "►" : " ", token, " ");
        start = Text.of(start, Gauges.name(sheet, canvas.width() - level.width() - start.width()), " ");
        canvas.write(0, 0, Text.of(start, Glyphs.UNICODE.rule(canvas.width() - start.width())));
        canvas.writeRight(0, level);
    }

    private static void narrowCard(Canvas canvas, Frame frame, Sheet sheet) {
        if (sheet.out() && frame.scene().fight().isEmpty()) {
            canvas.write(0, 0, Text.styled(Style.MUTED, "Out of the game"));
            return;
        }
        int columns = canvas.width();
        Text money = Gauges.money(sheet);
        int beside = columns - money.width() - 1;
        List<Text> lines = Stream.of(
                        Gauges.named(frame, sheet, HP, columns),
                        Gauges.named(frame, sheet, XP, columns),
                        Gauges.named(frame, sheet, MANA, columns),
                        Gauges.figures(sheet, columns),
                        Text.of(Text.join(", ", sheet.gear()).left(beside), " ", money),
                        Gauges.statuses(sheet, columns))
                .filter(line -> !line.plain().isBlank())
                .toList();
        if (lines.size() > canvas.height()) {
            Text experience = frame.gauge(sheet, XP)
                    .map(xp -> Text.of("XP ", 100 * xp.value() / Math.max(1, xp.full()), "%")
                            .right(PERCENT_COLUMNS))
                    .orElse(Text.EMPTY);
            Text held = sheet.statuses().isEmpty() ? Text.join(", ", sheet.gear()) : Gauges.statuses(sheet, beside);
            lines = List.of(
                    Text.of(Gauges.named(frame, sheet, HP, columns - experience.width()), experience),
                    Gauges.figures(sheet, columns),
                    Text.of(held.left(beside), " ", money));
        }
        canvas.write(lines);
    }

    private static List<Text> progress(Scene scene, int columns) {
        return Gauges.flow(
                Lists.transform(
                        scene.progress(),
                        figure -> Text.of(figure.name(), " ", Text.styled(Style.TITLE, figure.amount()))),
                columns);
    }
}
