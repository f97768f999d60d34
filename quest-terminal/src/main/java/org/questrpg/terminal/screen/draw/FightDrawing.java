package org.questrpg.terminal.screen.draw;

import static org.questrpg.content.scene.Sheet.Gauge.Kind.HP;
import static org.questrpg.content.scene.Sheet.Gauge.Kind.MANA;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.core.Who;
import org.questrpg.terminal.screen.tty.Canvas;

/** Both sides of a fight, over the choices of whoever is to act. */
record FightDrawing(Frame frame, Scene.Fight fight, Cursor cursor, boolean choosing) {
    private static final int ROWS = 3;
    private static final int TALL = 30;
    private static final int LEAST_LOG = 3;
    private static final int LEAST_CHOICES = 3;
    private static final int REMARK_MARGIN = 6;
    private static final int FLASH_COLUMNS = 7;

    /** Draws the sides next to each other, and gives the room that is left under the choices. */
    Canvas sideBySide(Canvas canvas) {
        int most = Math.max(fight.near().size(), fight.far().size());
        int pitch = Ints.constrainToRange(canvas.height() / 2 / most, 1, canvas.height() >= TALL ? ROWS + 1 : ROWS);
        Canvas sides = canvas.top(pitch * (most - 1) + Math.min(pitch, ROWS) + 2);
        int split = isDuel() ? canvas.width() / 2 : canvas.width() * 2 / 5;
        side(sides.left(split).box(Text.of(isDuel() ? "Duel" : "Party")), fight.near(), pitch);
        Text far = Text.of(isDuel() ? "Round " : "Monsters, round ", fight.roundText());
        side(sides.rightOf(split).box(far), fight.far(), pitch);
        Canvas rest = canvas.below(sides.height());
        if (!choosing) {
            return rest;
        }
        List<Text> notes = Blocks.wrap(frame.scene().notes(), rest.width() - 4);
        int rows = Math.max(LEAST_CHOICES, cursor.rows().size()) + notes.size();
        // A sentence that is too long for the box's lower edge starts on a row of its own, if one can be spared.
        boolean twoLines = rows + 3 <= rest.height() - LEAST_LOG
                && cursor.rows().stream().anyMatch(row -> Width.of(row.about()) > rest.width() - REMARK_MARGIN);
        List<Text> remark = twoLines ? remark().wrap(rest.width() - REMARK_MARGIN) : List.of(remark());
        rows += twoLines ? 1 : 0;
        Canvas box = rest.top(Math.min(rows + 2, rest.height() - LEAST_LOG));
        Text target = cursor.target()
                .map(who -> Text.of(
                        sideOf(who).equals(sideOf(actor())) ? ", on " : ", against ", name(who, box.width() / 3)))
                .orElse(Text.EMPTY);
        Canvas inside = box.box(Text.of(name(actor(), box.width() / 3), "'s turn", target));
        inside.write(notes);
        ChoiceMenus.of(cursor, inside.width()).draw(inside.below(notes.size()), cursor.row());
        box.bottom(1)
                .part(1, 0, box.width() - 2, 1)
                .write(
                        0,
                        0,
                        Glyphs.UNICODE.rule(
                                Text.join(" ", remark.subList(remark.size() > 1 ? 1 : 0, remark.size())),
                                box.width() - 2));
        if (remark.size() > 1) {
            inside.bottom(1).write(1, 0, Text.styled(Style.TITLE, remark.get(0)));
        }
        return rest.below(box.height());
    }

    /** Draws the fighters one under another, as in the hole of a ring. */
    void stacked(Canvas canvas) {
        canvas.write(
                0, 0, Text.styled(Style.WARNING.bolder(), isDuel() ? "Duel" : "Battle", ", round ", fight.roundText()));
        int gap = canvas.height() >= 2 * TALL / 3 ? 1 : 0;
        int y = 1 + gap;
        for (Who who : Iterables.concat(fight.near(), fight.far())) {
            Sheet sheet = frame.sheet(who);
            // A player's figures are on their card beside the ring.
            int rows = who.monster() || isDuel() || !sheet.statuses().isEmpty() ? 2 : 1;
            compact(canvas.below(y).top(rows), sheet);
            y += rows + gap;
        }
        if (choosing) {
            canvas.write(
                    0, y, Glyphs.UNICODE.rule(Text.of(name(actor(), canvas.width() / 2), "'s move"), canvas.width()));
            Canvas list = canvas.below(y + 1);
            ChoiceMenus.draw(
                    list,
                    cursor,
                    true,
                    Ints.constrainToRange(list.height() - cursor.rows().size(), 0, 2));
        }
    }

    /** A sentence on the marked choice or, if it has none, on what its target is doing and suffering. */
    private Text remark() {
        Text about = ChoiceMenus.about(cursor);
        if (!about.isEmpty()) {
            return about;
        }
        return Text.join(
                " ",
                cursor.target().map(frame::sheet).map(SheetPanel::explanations).orElse(List.of()));
    }

    private void side(Canvas canvas, List<Who> fighters, int pitch) {
        for (int place = 0; place < fighters.size(); place++) {
            Canvas room = canvas.below(pitch * place).top(pitch);
            Sheet sheet = frame.sheet(fighters.get(place));
            if (pitch < ROWS) {
                compact(room, sheet);
            } else {
                heading(room, sheet);
                room.part(2, 1, room.width(), 2)
                        .write(
                                sheet.who().monster()
                                        ? monster(sheet, room.width() - 2)
                                        : hero(sheet, room.width() - 2));
            }
        }
    }

    private void heading(Canvas canvas, Sheet sheet) {
        Text flash = frame.flash(sheet.who(), FLASH_COLUMNS);
        Text note = frame.isDown(sheet)
                ? Text.of(sheet.who().monster() ? "defeated" : "down")
                : Gauges.words(
                        " ",
                        sheet.boss() ? "BOSS" : "",
                        sheet.level() > 0 ? "L" + sheet.level() : "",
                        sheet.who().monster() ? sheet.note() : "");
        Text name = Gauges.name(sheet, isMarked(sheet), canvas.width() - FLASH_COLUMNS);
        canvas.left(canvas.width() - flash.width() - (flash.isEmpty() ? 0 : 1))
                .write(0, 0, Text.of(name, " ", Text.styled(sheet.boss() ? Style.BAD.bolder() : Style.MUTED, note)));
        canvas.writeRight(0, flash);
    }

    private List<Text> hero(Sheet sheet, int columns) {
        Text mana = Gauges.named(frame, sheet, MANA, columns);
        if (sheet.statuses().isEmpty()) {
            return List.of(
                    Gauges.named(frame, sheet, HP, columns), mana.isEmpty() ? Gauges.figures(sheet, columns) : mana);
        }
        Text points = frame.gauge(sheet, MANA)
                .map(gauge -> Text.styled(Style.MANA, "MP ", gauge.value()))
                .orElse(Text.EMPTY);
        return List.of(
                Text.of(Gauges.named(frame, sheet, HP, columns - points.width() - 1), " ", points),
                Gauges.statuses(sheet, columns));
    }

    /** A plain attack fits beside the bar. A named move or a status takes the place of the figures. */
    private List<Text> monster(Sheet sheet, int columns) {
        Text bar = Text.of(health(sheet, columns * 3 / 7), " ");
        if (frame.isDown(sheet)) {
            return List.of(bar);
        }
        Text intent = sheet.intent().map(move -> intent(move, columns)).orElse(Text.EMPTY);
        boolean plain = sheet.statuses().isEmpty()
                && sheet.intent().filter(move -> !move.name().isEmpty()).isEmpty();
        return plain
                ? List.of(Text.of(bar, intent), Gauges.figures(sheet, columns))
                : List.of(
                        Text.of(bar, Gauges.statuses(sheet, columns - bar.width())),
                        intent.isEmpty() ? Gauges.figures(sheet, columns) : intent);
    }

    private void compact(Canvas canvas, Sheet sheet) {
        int nameColumns = canvas.width() * 2 / 5 + 1;
        Text name = Gauges.name(sheet, isMarked(sheet), nameColumns).left(nameColumns);
        Text flash = frame.flash(sheet.who(), FLASH_COLUMNS);
        int margin = Math.max(FLASH_COLUMNS - 1, flash.width() + 2);
        canvas.write(0, 0, Text.of(name, " ", health(sheet, canvas.width() - nameColumns - margin)));
        canvas.writeRight(0, flash);
        int columns = canvas.width() - 2;
        Text intent = sheet.intent().map(move -> intent(move, columns)).orElse(Text.EMPTY);
        boolean plain = sheet.intent()
                .filter(move -> move.name().isEmpty() && move.odds().isPresent())
                .isPresent();
        Text hits = Text.of("hits ", intent);
        intent = plain && Gauges.figures(sheet, columns).width() + 2 + hits.width() <= columns ? hits : intent;
        int room = intent.isEmpty() ? columns : columns - intent.width() - 2;
        Text state = sheet.statuses().isEmpty()
                ? Gauges.figures(sheet, room)
                : Gauges.statuses(sheet, Math.max(room, columns / 3));
        canvas.write(
                2, 1, frame.isDown(sheet) ? Text.styled(Style.MUTED, "defeated") : Gauges.words("  ", state, intent));
    }

    /** A next move: its name, its damage and its target or, where that can be only one fighter, its odds. */
    private Text intent(Sheet.Intent move, int columns) {
        Text name = Text.styled(Style.WARNING.bolder(), move.name());
        Optional<Who> target = move.target().filter(who -> sideOf(who).size() > 1);
        Text harm = move.odds()
                .map(odds -> target.isPresent() ? Text.of(Gauges.damage(odds)) : Gauges.odds(odds))
                .orElse(Text.EMPTY);
        Text aimed = Gauges.words(
                " ",
                name,
                harm,
                target.map(who -> Text.of(harm.isEmpty() ? "on " : "to ", name(who, columns / 2)))
                        .orElse(Text.EMPTY));
        String note =
                move.odds().filter(any -> target.isPresent()).map(Odds::note).orElse("");
        Text whole = Gauges.words(": ", Gauges.words(", ", aimed, note), Text.styled(Style.MUTED, move.about()));
        return whole.width() <= columns || aimed.isEmpty() ? whole : aimed;
    }

    private Text health(Sheet sheet, int columns) {
        return frame.gauge(sheet, HP).map(hp -> Gauges.bar(hp, columns)).orElse(Text.EMPTY);
    }

    /** The target has a pointer, and so has whoever acts for a side of several, unless an ally is the target. */
    private boolean isMarked(Sheet sheet) {
        Optional<Who> target = cursor.target().filter(any -> choosing);
        List<Who> side = sideOf(sheet.who());
        return target.filter(side::contains)
                .map(sheet.who()::equals)
                .orElse(side.size() > 1 && sheet.who().equals(actor()));
    }

    private Who actor() {
        return frame.scene().heading().who().orElse(fight.near().get(0));
    }

    private List<Who> sideOf(Who who) {
        return fight.near().contains(who) ? fight.near() : fight.far();
    }

    private boolean isDuel() {
        return fight.far().stream().noneMatch(Who::monster);
    }

    private Text name(Who who, int columns) {
        return Gauges.name(frame.sheet(who), columns);
    }
}
