package org.questrpg.terminal.screen.draw;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Longs;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.widget.Menu;

/** The rows of the open panel as a menu, and the sentence on the marked one. */
final class ChoiceMenus {
    /** Narrower than this, a row has room for one thing besides its name and price. */
    static final int WIDE = 66;

    private static final int SCROLL_COLUMNS = 2;
    private static final int ABBREVIATION = 3;

    private ChoiceMenus() {}

    /** The menu with its figures' names in full if they fit, and otherwise short. */
    static Menu<Choice> of(Cursor cursor, int columns) {
        Menu<Choice> full = of(cursor, columns, Figure::text);
        return columns < WIDE
                ? of(cursor, columns, ChoiceMenus::difference)
                : full.width() - SCROLL_COLUMNS <= columns ? full : of(cursor, columns, Figure::briefText);
    }

    private static Menu<Choice> of(Cursor cursor, int columns, Function<Figure, Text> wording) {
        boolean wide = columns >= WIDE;
        boolean main = cursor.panel() == Cursor.Panel.MAIN;
        boolean inShop = cursor.panel() == Cursor.Panel.SHOP;
        Menu<Choice> menu = !wide || main
                ? new Menu<>("", ">", "", "")
                : new Menu<>(inShop ? "Item" : "In the bag", inShop ? ">Price" : ">", "Figures", "Change", "");
        // A shelf's name says what is done with most of its wares.
        String usualVerb =
                inShop ? commonestVerb(cursor.shelves().get(cursor.shelf()).wares()) : "";
        for (Choice choice : cursor.rows()) {
            String verb = choice.verb().equals(usualVerb) && !choice.name().isEmpty() ? "" : choice.verb();
            Text item = Text.styled(choice.group() == Choice.Group.OTHER ? Style.ITEM : Style.PLAIN, choice.name());
            Text name = Gauges.words(" ", verb, item);
            String price = choice.price().map(Figures::of).orElse("");
            Text effect = effect(cursor, choice, wording);
            if (wide && main) {
                menu.row(
                        choice,
                        Gauges.words(" ", name, choice.tag()),
                        price,
                        effect,
                        Text.styled(
                                Style.MUTED,
                                choice.detail().isEmpty() && effect.isEmpty() ? choice.about() : choice.detail()));
            } else if (wide) {
                menu.row(choice, name, price, choice.detail(), effect, choice.tag());
            } else if (inShop && !verb.isEmpty() && !item.isEmpty()) {
                boolean priceless = price.isEmpty() && choice.group() != Choice.Group.LEAVE;
                menu.row(
                        choice,
                        priceless ? item : verb,
                        priceless ? verb.toLowerCase(Locale.ROOT) : price,
                        brief(choice, effect, columns));
            } else {
                menu.row(choice, name, price, brief(choice, effect, columns));
            }
            menu.fadedIf(choice.closed().isPresent());
        }
        return menu;
    }

    /** The effect or else the detail, and the tag if there is room. A tag that says why a row is closed comes first. */
    private static Text brief(Choice choice, Text effect, int columns) {
        Text gist = effect.isEmpty() ? Text.of(choice.detail()) : effect;
        Text both = Gauges.words(", ", gist, choice.tag());
        if (both.width() <= columns / 2) {
            return both;
        }
        return effect.isEmpty() && choice.closed().isPresent() && !choice.tag().isEmpty()
                ? Text.of(choice.tag())
                : gist;
    }

    private static String commonestVerb(List<Choice> wares) {
        Multiset<String> verbs = LinkedHashMultiset.create();
        wares.forEach(ware -> verbs.add(ware.verb()));
        return verbs.elementSet().stream()
                .max(Comparator.comparingInt(verbs::count))
                .orElse("");
    }

    private static Text effect(Cursor cursor, Choice choice, Function<Figure, Text> wording) {
        Text figures = Text.join(" ", choice.figures().stream().map(wording).toList());
        Text elsewhere = choice.target()
                .filter(who -> cursor.panel() == Cursor.Panel.MAIN
                        && (cursor.scene().fight().isEmpty() || !cursor.target().equals(choice.target())))
                .flatMap(cursor.scene()::sheet)
                .map(sheet -> Text.of("on ", Gauges.name(sheet, WIDE / 4)))
                .orElse(Text.EMPTY);
        return Gauges.words(" ", choice.odds().map(Gauges::odds).orElse(Text.EMPTY), figures, elsewhere);
    }

    /** A change by its size alone: "+2Str", or with a whole word "+27 worth". */
    private static Text difference(Figure figure) {
        Long before = Longs.tryParse(figure.before().replace(",", ""));
        Long after = Longs.tryParse(figure.value().replace(",", ""));
        return before == null || after == null
                ? figure.briefText()
                : Text.styled(
                        Style.of(figure.tone()),
                        Figures.signed(after - before),
                        figure.brief().length() > ABBREVIATION ? " " : "",
                        figure.brief());
    }

    /** Why the marked choice is closed, or else what it and its place have to say. */
    static Text about(Cursor cursor) {
        Optional<Choice> marked = cursor.marked();
        String place = cursor.cell().map(Grid.Cell::about).orElse("");
        String more = marked.map(Choice::about)
                .or(() -> cursor.cell()
                        .flatMap(cell -> cursor.scene().grid().orElseThrow().tileAt(cell.spot()))
                        .map(Grid.Tile::about))
                .filter(about -> !about.equals(place))
                .orElse("");
        // A place's choice has no row to show its label.
        Text label = marked.filter(any -> cursor.place() >= 0)
                .map(choice -> Text.of(
                        Gauges.words(
                                ", ", Text.styled(Style.TITLE, choice.label()), effect(cursor, choice, Figure::text)),
                        place.isEmpty() && more.isEmpty() ? "" : ":"))
                .orElse(Text.EMPTY);
        return marked.flatMap(Choice::closed)
                .map(refusal -> Text.styled(Style.WARNING, refusal.message()))
                .orElse(Gauges.words(" ", label, place, more));
    }

    /** Draws the menu, and the sentence in the rows that are kept for it. */
    static void draw(Canvas canvas, Cursor cursor, boolean choosing, int aboutRows) {
        Menu<Choice> menu = of(cursor, canvas.width());
        Canvas list = canvas.top(canvas.height() - aboutRows);
        menu.draw(list, choosing && cursor.place() < 0 ? cursor.row() : -1);
        if (choosing) {
            canvas.below(Math.min(menu.height() + 1, list.height()))
                    .write(about(cursor).wrap(canvas.width()));
        }
    }
}
