package org.questrpg.terminal.screen.setup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.scene.Field;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.screen.widget.LineEditor;
import org.questrpg.terminal.screen.widget.Menu;

/** A row for each seat, if the game has seats to fill, and one for each setting. */
final class SeatsPage implements SetupScreen.Page {
    private static final int COLUMNS = 66;
    private static final int OTHER_ROWS = 8;
    private static final int NAME_COLUMNS = 24;
    private static final int DIAL_COLUMNS = 10;
    private static final int PERSON = 0;
    private static final String BOTS =
            " People share this keyboard. The random bot is easy, the greedy bot fair and the search bot hard.";

    private final Optional<Field.Seats> field;
    private final List<String> bots;
    private final List<Dial> dials;

    /** Who sits in each seat: {@link #PERSON}, then each of the bots, then nobody. */
    private final int[] seats;

    private final List<LineEditor> names;
    private final int start;
    private int cursor;
    private boolean typing;

    SeatsPage(Optional<Field.Seats> field, List<String> bots, List<Dial> dials) {
        this.field = field;
        this.bots = bots;
        this.dials = dials;
        int least = field.map(Field.Seats::min).orElse(0);
        int usualBot = Math.max(0, bots.indexOf("greedy")) + 1;
        this.seats = IntStream.range(0, field.map(Field.Seats::max).orElse(0))
                .map(seat -> seat == 0 ? PERSON : seat < least ? usualBot : bots.size() + 1)
                .toArray();
        this.names = Stream.generate(() -> new LineEditor(Names.MAX_LENGTH))
                .limit(seats.length)
                .toList();
        this.start = seats.length + dials.size();
        this.cursor = start;
    }

    @Override
    public boolean isTyping() {
        return typing;
    }

    @Override
    public boolean press(Key key) {
        if (typing) {
            names.get(cursor).press(key);
            boolean moves = key.is(Kind.UP) || key.is(Kind.DOWN);
            typing = !moves && !key.is(Kind.ENTER) && !key.is(Kind.ESCAPE);
            cursor = moves ? menu().moved(cursor, key) : key.is(Kind.ENTER) ? start : cursor;
            return false;
        }
        boolean picked = menu().picked(cursor, key).isPresent();
        cursor = menu().moved(cursor, key);
        int turn = picked ? 1 : key.across();
        if (isOnPerson() && key.is(Kind.ENTER)) {
            typing = true;
        } else if (cursor < seats.length) {
            seats[cursor] = Math.floorMod(seats[cursor] + turn, bots.size() + 2);
        } else if (cursor < start) {
            dials.get(cursor - seats.length).turn(turn);
        }
        return picked && cursor == start;
    }

    private boolean isOnPerson() {
        return cursor < seats.length && seats[cursor] == PERSON;
    }

    @Override
    public Map<String, List<String>> cast() {
        List<String> entries = IntStream.range(0, seats.length)
                .filter(seat -> seats[seat] <= bots.size())
                .mapToObj(seat -> seats[seat] == PERSON ? name(seat) : SetupForm.BOT + bots.get(seats[seat] - 1))
                .toList();
        return field.map(players -> Map.of(players.key(), entries)).orElse(Map.of());
    }

    private String name(int seat) {
        String typed = names.get(seat).text().strip();
        return typed.isEmpty() ? "Player " + (seat + 1) : typed;
    }

    private Menu<Integer> menu() {
        Menu<Integer> menu = new Menu<>("", "", "");
        for (int seat = 0; seat < seats.length; seat++) {
            boolean empty = seats[seat] > bots.size();
            String kind = seats[seat] == PERSON ? "person" : empty ? "empty" : bots.get(seats[seat] - 1) + " bot";
            Text name = Text.styled(Style.seat(seat), seats[seat] == PERSON ? name(seat) : "");
            menu.row(seat, "Seat " + (seat + 1), dial(kind), name.left(NAME_COLUMNS))
                    .fadedIf(empty);
        }
        dials.forEach(dial -> menu.row(menu.values().size(), dial.field().label(), dial(dial.shown())));
        return menu.row(start, "Start the game");
    }

    private static Text dial(String value) {
        return Text.of("‹ ", Text.of(value).centered(Math.max(DIAL_COLUMNS, Width.of(value))), " ›");
    }

    @Override
    public void draw(Canvas canvas, String problem) {
        Menu<Integer> menu = menu();
        Canvas box = canvas.top(canvas.height() - 1)
                .middle(COLUMNS, menu.height() + OTHER_ROWS)
                .box(Text.of(field.isPresent() ? "Who plays?" : "New game"));
        menu.draw(box.below(1), cursor);
        Canvas foot = box.below(menu.height() + 2);
        if (typing) {
            foot.write(0, 0, Text.of("Name: ", names.get(cursor).shown(foot.width() - "Name: ".length())));
            KeyBar.draw(canvas, List.of("Enter done"));
            return;
        }
        String help = cursor >= seats.length && cursor < start
                ? dials.get(cursor - seats.length).field().help()
                : field.map(players -> players.help() + BOTS).orElse("");
        foot.write((problem.isEmpty() ? Text.styled(Style.MUTED, help) : Text.styled(Style.WARNING, problem))
                .wrap(foot.width()));
        String enter = cursor == start ? "Enter start" : isOnPerson() ? "Enter type a name" : "Enter change";
        KeyBar.draw(canvas, List.of(enter, Figures.range(1, start) + " change", "↑↓ choose", "←→ change", "Esc back"));
    }
}
