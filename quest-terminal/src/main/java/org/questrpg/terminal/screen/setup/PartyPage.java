package org.questrpg.terminal.screen.setup;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.widget.KeyBar;

/** Cards to pick a party from, with a letter for each setting. */
final class PartyPage implements SetupScreen.Page {
    private static final int ACROSS = 3;
    private static final int NUMBERED = 9;
    private static final int BARS = 3;
    private static final int CARD_ROWS = BARS + 3;
    private static final int WIDEST_CARD = 36;
    private static final int OTHER_ROWS = 5;
    private static final List<Style> BAR_STYLES = List.of(Style.BAD, Style.MANA, Style.GOOD);

    private final Field.Party field;
    private final List<Sheet> cards;
    private final Map<Character, Dial> dials = new LinkedHashMap<>();
    private final List<Sheet> chosen = new ArrayList<>();

    /** A card, or one past the last for the button. */
    private int cursor;

    PartyPage(Field.Party field, List<Dial> settings) {
        this.field = field;
        this.cards = field.cards();
        this.cursor = cards.size();
        for (Dial dial : settings) {
            Lists.charactersOf(dial.field().label().toLowerCase(Locale.ROOT) + "bcefghijk").stream()
                    .filter(letter ->
                            Character.isLetter(letter) && "wasdq".indexOf(letter) < 0 && !dials.containsKey(letter))
                    .findFirst()
                    .ifPresent(letter -> dials.put(letter, dial));
        }
    }

    @Override
    public boolean press(Key key) {
        int numbered = key.letter() - '1';
        int button = cards.size();
        if (key.is(Kind.ENTER) && cursor == button) {
            return true;
        } else if (numbered >= 0 && numbered < Math.min(NUMBERED, button)) {
            toggle(cards.get(numbered));
            cursor = button;
        } else if ((key.is(Kind.ENTER) || key.is(' ')) && cursor < button) {
            toggle(cards.get(cursor));
            cursor = chosen.size() == field.max() ? button : cursor;
        } else if (dials.containsKey(key.letter())) {
            Objects.requireNonNull(dials.get(key.letter())).turn(1);
        } else if (key.down() != 0) {
            int next = cursor + ACROSS * key.down();
            cursor = cursor == button && key.down() > 0 ? 0 : next < 0 ? button : Math.min(next, button);
        } else {
            cursor = Math.floorMod(cursor + key.across() + key.tab(), button + 1);
        }
        return false;
    }

    /** A pick past the limit takes the place of the earliest. */
    private void toggle(Sheet card) {
        if (!chosen.remove(card)) {
            chosen.add(card);
        }
        if (chosen.size() > field.max()) {
            chosen.remove(0);
        }
    }

    @Override
    public Map<String, List<String>> cast() {
        return Map.of(field.key(), Lists.transform(party(), card -> card.who().id()));
    }

    /** Who would set out now: those who are picked, or else the usual party. */
    private List<Sheet> party() {
        return chosen.isEmpty()
                ? field.usual().stream()
                        .map(id -> Iterables.find(cards, card -> card.who().id().equals(id)))
                        .toList()
                : chosen;
    }

    @Override
    public void draw(Canvas canvas, String problem) {
        int rows = (cards.size() + ACROSS - 1) / ACROSS;
        int shown = Math.min(rows, (canvas.height() - 1 - OTHER_ROWS) / CARD_ROWS);
        int first = cursor == cards.size() ? 0 : Math.max(0, cursor / ACROSS - shown + 1);
        int width = Math.min(WIDEST_CARD, canvas.width() / ACROSS);
        Canvas page = canvas.top(canvas.height() - 1).middle(width * ACROSS, shown * CARD_ROWS + OTHER_ROWS);
        int last = Math.min(cards.size(), (first + shown) * ACROSS);
        String range =
                shown < rows ? " (" + Figures.range((long) first * ACROSS + 1, last) + " of " + cards.size() + ")" : "";
        page.write(
                1,
                0,
                Text.of(
                        Text.styled(
                                Style.TITLE,
                                field.label(),
                                ": pick ",
                                field.min() < field.max() ? "up to " : "",
                                field.max()),
                        range));
        page.writeRight(
                0,
                Text.of(
                        Text.join(
                                "   ",
                                dials.values().stream()
                                        .map(dial -> dial.field().label() + ": " + dial.shown())
                                        .toList()),
                        " "));
        for (int index = first * ACROSS; index < last; index++) {
            card(page.part(index % ACROSS * width, 1 + (index / ACROSS - first) * CARD_ROWS, width, CARD_ROWS), index);
        }
        Canvas foot = page.bottom(OTHER_ROWS - 1).rightOf(1);
        foot.write((problem.isEmpty() ? remark() : Text.styled(Style.WARNING, problem)).wrap(foot.width()));
        Text button = Text.of("Set out with ", Text.series(Lists.transform(party(), Sheet::name)))
                .cut(foot.width() - 4);
        foot.bottom(1).clear().writeCentered(0, List.of(cursor == cards.size() ? marked(button) : button));

        List<String> hints = new ArrayList<>(List.of("1-" + Math.min(NUMBERED, cards.size()) + " pick", "←↑↓→ move"));
        hints.add(
                cursor == cards.size()
                        ? "Enter set out"
                        : chosen.contains(cards.get(cursor)) ? "Enter drop" : "Enter pick");
        dials.forEach(
                (letter, dial) -> hints.add(letter + " " + dial.field().label().toLowerCase(Locale.ROOT)));
        hints.add("Esc back");
        KeyBar.draw(canvas, hints);
    }

    /** What the card under the cursor, or else the latest pick, has to say beyond its bars. */
    private Text remark() {
        return Stream.concat(cards.stream().skip(cursor), Lists.reverse(chosen).stream())
                .findFirst()
                .filter(card -> !card.advice().isEmpty())
                .map(card -> Text.of(
                        Text.styled(Style.TITLE, card.name(), ": "),
                        Text.join(
                                "",
                                card.figures().stream()
                                        .skip(BARS)
                                        .map(figure -> Text.of(figure.text(), ". "))
                                        .toList()),
                        card.advice()))
                .orElse(Text.styled(Style.MUTED, field.help()));
    }

    /** The first figures are bars, each against the best card's, and any others stand beside the class. */
    private void card(Canvas canvas, int index) {
        Sheet sheet = cards.get(index);
        Text name = Text.of(index < NUMBERED ? index + 1 + " " : "", sheet.name());
        Canvas card = canvas.box(index == cursor ? marked(name) : name);
        int place = chosen.indexOf(sheet);
        Text figures = Text.join(
                ", ",
                Stream.concat(
                                Stream.of(sheet.note()),
                                sheet.figures().stream().skip(BARS).map(Figure::briefText))
                        .toList());
        Text calling = figures.width() <= card.width() ? figures : Text.of(sheet.note());
        card.write(
                0, 0, place < 0 ? calling : Text.styled(Style.seat(place).inverted(), "[", place + 1, "] ", calling));
        int digits = Figures.of(best(0, BARS)).length();
        for (int row = 0; row < Math.min(BARS, sheet.figures().size()); row++) {
            Figure figure = sheet.figures().get(row);
            Text value = Text.of(figure.value()).right(Math.max(digits, Width.of(figure.value())));
            Text bar = Glyphs.UNICODE.bar(
                    size(figure), best(row, 1), Math.max(1, card.width() - value.width() - 5), BAR_STYLES.get(row));
            card.write(
                    0,
                    row + 1,
                    size(figure) > 0
                            ? Text.of(Text.of(figure.brief()).left(3), " ", bar, " ", value)
                            : figure.briefText());
        }
    }

    /** The largest that any card has among some of its figures. */
    private long best(int first, int count) {
        return cards.stream()
                .flatMap(any -> any.figures().stream().skip(first).limit(count))
                .mapToLong(PartyPage::size)
                .max()
                .orElse(0);
    }

    private static long size(Figure figure) {
        return Objects.requireNonNullElse(Longs.tryParse(figure.value().replace(",", "")), 0L);
    }

    private static Text marked(Text text) {
        return Text.styled(Style.TITLE.inverted(), "► ", text, " ");
    }
}
