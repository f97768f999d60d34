package org.questrpg.content.play;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Who;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Heroes, players and monsters as lines. */
final class SheetText {
    private SheetText() {}

    static Text name(Scene scene, Who who) {
        return name(scene.sheet(who).orElseThrow());
    }

    /** The first word of a name, where nobody else's starts with it. */
    static Text shortName(Scene scene, Who who) {
        Text name = name(scene, who);
        String first = Splitter.on(' ').splitToList(name.plain()).get(0);
        boolean alone = scene.sheets().stream()
                        .filter(sheet -> sheet.name().startsWith(first))
                        .count()
                == 1;
        return alone ? name.wrap(Width.of(first)).get(0) : name;
    }

    static Text name(Sheet sheet) {
        return Text.styled(
                sheet.who().monster() ? Style.MONSTER : Style.seat(sheet.who().index()), sheet.name());
    }

    static Optional<Gauge> gauge(Sheet sheet, Gauge.Kind kind) {
        return sheet.gauges().stream().filter(gauge -> gauge.kind() == kind).findFirst();
    }

    static Text statuses(Sheet sheet) {
        return Text.join(", ", sheet.statuses().stream().map(SheetText::status).toList());
    }

    private static Text status(Sheet.Status status) {
        return Text.styled(
                status.harmful() ? Style.BAD : Style.GOOD,
                status.name(),
                status.extent().isEmpty() ? "" : " (" + status.extent() + ")");
    }

    /** A row for each of the scene's roster. */
    static List<Text> standings(Scene scene, int width) {
        List<Sheet> people = scene.roster();
        String currency = people.stream()
                .flatMap(sheet -> sheet.money().stream())
                .map(Figure::name)
                .findFirst()
                .orElse("");
        Table table = new Table(
                ">#",
                "Name",
                people.stream().anyMatch(sheet -> sheet.level() > 0) ? ">Lv" : ">",
                heading(people, Gauge.Kind.HP),
                heading(people, Gauge.Kind.MANA),
                heading(people, Gauge.Kind.XP),
                ">" + currency);
        for (Sheet sheet : people) {
            table.row(
                    sheet.who().index() + 1,
                    name(sheet),
                    sheet.level() == 0 ? "" : sheet.level(),
                    sheet.out()
                            ? "out"
                            : gauge(sheet, Gauge.Kind.HP).map(SheetText::outOf).orElse(""),
                    gauge(sheet, Gauge.Kind.MANA)
                            .map(mana -> Figures.of(mana.value()))
                            .orElse(""),
                    gauge(sheet, Gauge.Kind.XP).map(SheetText::outOf).orElse(""),
                    sheet.money().map(Figure::amount).orElse(Text.EMPTY));
        }
        return table.lines(width);
    }

    private static String heading(List<Sheet> people, Gauge.Kind kind) {
        return people.stream().anyMatch(sheet -> gauge(sheet, kind).isPresent()) ? ">" + label(kind) : ">";
    }

    private static String label(Gauge.Kind kind) {
        return kind == Gauge.Kind.MANA ? "Mana" : kind.name();
    }

    private static String outOf(Gauge gauge) {
        return Figures.outOf(gauge.value(), gauge.full());
    }

    /** All that is known of the fighters whom some typed words name, or of the item. */
    static List<Text> info(Scene scene, String typed) {
        Optional<Choice> thing = scene.allChoices()
                .filter(choice -> !typed.isEmpty()
                        && handle(choice.name()).equals(handle(typed))
                        && choice.target().isEmpty())
                .findFirst();
        if (thing.isPresent()) {
            return List.of(Text.of(
                    Text.styled(Style.ITEM, thing.get().name()),
                    ": ",
                    Plain.some(". ", thing.get().detail(), thing.get().about())));
        }
        List<Text> lines = new ArrayList<>();
        for (Sheet sheet : named(typed, scene.sheets())) {
            List<Text> gauges = sheet.gauges().stream()
                    .map(gauge -> Text.of(
                            label(gauge.kind()),
                            " ",
                            gauge.kind() == Gauge.Kind.HP ? FightText.health(sheet) : outOf(gauge)))
                    .toList();
            List<Text> rows = new ArrayList<>(List.of(
                    Text.join(", ", gauges),
                    Plain.figures(sheet.figures()),
                    Plain.figures(sheet.details()),
                    Text.join(", ", sheet.gear())));
            sheet.statuses().forEach(status -> rows.add(Plain.some(": ", status(status), status.about())));
            sheet.intent()
                    .ifPresent(intent -> rows.add(
                            Text.of("Next: ", Plain.some(". ", FightText.intent(scene, intent), intent.about()))));
            rows.add(Text.of(sheet.advice()));
            rows.removeIf(Text::isEmpty);
            lines.add(title(sheet));
            lines.addAll(Blocks.indent(2, Blocks.wrap(rows, TextSession.WIDTH - 2)));
        }
        return lines;
    }

    /** What those whom the words name carry. */
    static List<Text> bags(Scene scene, String typed) {
        List<Text> lines = new ArrayList<>();
        for (Sheet sheet : named(typed, people(scene))) {
            Table table = new Table(">", "", "", "", "");
            sheet.bag()
                    .forEach(row -> table.row(
                            row.number() == 0 ? "" : row.number(),
                            Text.styled(Style.ITEM, row.name()),
                            Plain.some("", row.tag()),
                            row.detail(),
                            Plain.figures(row.figures())));
            lines.add(title(sheet));
            lines.addAll(Blocks.indent(
                    2,
                    sheet.bag().isEmpty()
                            ? List.of(Text.of("The bag is empty."))
                            : table.lines(TextSession.WIDTH - 2)));
        }
        return lines;
    }

    static Text title(Sheet sheet) {
        Text rank = Plain.some(" ", sheet.level() == 0 ? "" : "level " + sheet.level(), sheet.note());
        return Plain.some(
                ", ",
                Text.of(name(sheet), " (", Plain.command(sheet.who().id()), ")"),
                rank,
                sheet.money().map(Figure::text).orElse(Text.EMPTY));
    }

    static List<Sheet> people(Scene scene) {
        return scene.sheets().stream().filter(sheet -> !sheet.who().monster()).toList();
    }

    /**
     * The fighters whom some typed words name: by number from 1, by id or by name. A monster also goes by {@code monster
     * N}, and no words name everybody.
     *
     * @throws IllegalActionException if they name nobody
     */
    static List<Sheet> named(String typed, List<Sheet> fighters) {
        String wanted = handle(typed);
        List<Sheet> found = fighters.stream()
                .filter(sheet -> wanted.isEmpty() || handles(sheet).contains(wanted))
                .toList();
        if (found.isEmpty() && !wanted.isEmpty()) {
            List<String> known =
                    fighters.stream().map(sheet -> handle(sheet.name())).toList();
            String guess = Spelling.didYouMean(wanted, known);
            throw new IllegalActionException(
                    Reason.UNKNOWN_NAME,
                    "There is nobody called " + Names.quote(typed) + " here."
                            + (guess.isEmpty() ? " Choose from: " + String.join(", ", known) + "." : guess));
        }
        return found;
    }

    private static List<String> handles(Sheet sheet) {
        Who who = sheet.who();
        return List.of(
                (who.monster() ? "monster-" : "") + (who.index() + 1),
                who.id(),
                handle(who.name()),
                handle(sheet.name()));
    }

    private static String handle(String words) {
        return CharMatcher.whitespace().trimAndCollapseFrom(words, '-').toLowerCase(Locale.ROOT);
    }
}
