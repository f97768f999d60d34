package org.questrpg.terminal.screen.draw;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.content.text.Width;

/** The names, bars and figures of a fighter, each as a piece of one line. */
final class Gauges {
    private static final int FIGURES = 7;
    private static final int LONGEST_BAR = 30;
    private static final int ROOMY = 38;
    private static final int CERTAIN = 10_000;
    private static final Pattern TELLING_END = Pattern.compile("(\\([^ ]+\\)| \\d+)$");

    private Gauges() {}

    /** A name in so many columns. Namesakes differ in the id or the number that ends it, so theirs is cut before that. */
    static Text name(Sheet sheet, int columns) {
        Style style =
                sheet.who().monster() ? Style.MONSTER : Style.seat(sheet.who().index());
        Text name = Text.styled(style, sheet.name());
        Matcher ending = TELLING_END.matcher(sheet.name());
        if (name.width() <= columns || !ending.find()) {
            return name.cut(columns);
        }
        String end = sheet.name().substring(Math.max(ending.start(), ending.end() - columns / 2));
        return Text.styled(style, name.cut(columns - Width.of(end)), end);
    }

    /** The same, with a pointer if they are the one to act or the target. */
    static Text name(Sheet sheet, boolean marked, int columns) {
        Text name = name(sheet, columns - 2);
        return marked && !name.isEmpty()
                ? Text.of("► ", Text.styled(name.spans().get(0).style().inverted(), name.plain()))
                : Text.of("  ", name);
    }

    /** A bar with its figures, in so many columns. */
    static Text bar(Sheet.Gauge gauge, int columns) {
        String figures = gauge.value() + "/" + gauge.full();
        int length = Math.min(LONGEST_BAR, columns - 1 - Math.max(FIGURES, figures.length()));
        if (length < 1) {
            return Text.of(figures).left(columns);
        }
        Text bar = switch (gauge.kind()) {
            case HP -> Glyphs.UNICODE.healthBar(gauge.value(), gauge.full(), length);
            case MANA -> Glyphs.UNICODE.bar(gauge.value(), gauge.full(), length, Style.MANA);
            case XP -> Glyphs.UNICODE.bar(gauge.value(), gauge.full(), length, Style.ITEM);
        };
        return Text.of(bar, " ", figures).left(columns);
    }

    /** The same after its name, or nothing for a fighter who has no such bar. */
    static Text named(Frame frame, Sheet sheet, Sheet.Gauge.Kind kind, int columns) {
        String name = kind == Sheet.Gauge.Kind.MANA ? "MP" : kind.name();
        return frame.gauge(sheet, kind)
                .map(gauge -> Text.of(name, " ", bar(gauge, columns - name.length() - 1)))
                .orElse(Text.EMPTY);
    }

    /** The figures that are always in view, as many as fit. An arrow marks one that has been changed. */
    static Text figures(Sheet sheet, int columns) {
        List<Text> figures = new ArrayList<>();
        for (Figure figure : sheet.figures()) {
            boolean changed = figure.tone() == Tone.GOOD || figure.tone() == Tone.BAD;
            // A tone is the player's view of the change, so what is good for them has lowered a monster.
            String arrow = (figure.tone() == Tone.GOOD) == sheet.who().monster() ? "↓" : "↑";
            Text value = Text.styled(Style.of(figure.tone()), figure.value(), changed ? arrow : "");
            figures.add(Text.of(Text.styled(Style.MUTED, figure.brief(), " "), value));
        }
        return Text.join(columns >= ROOMY ? "  " : " ", fitting(figures, columns >= ROOMY ? 2 : 1, columns));
    }

    /** The statuses that fit, those that run out first, and how many more there are. */
    static Text statuses(Sheet sheet, int columns) {
        List<Text> all = sheet.statuses().stream()
                .sorted(Comparator.comparing(
                        status -> !status.harmful() && status.extent().isEmpty()))
                .map(Gauges::status)
                .toList();
        if (Text.join("  ", all).width() <= columns) {
            return Text.join("  ", all);
        }
        int shown = Math.max(1, fitting(all, 2, columns - " +9".length()).size());
        String more = shown < all.size() ? " +" + (all.size() - shown) : "";
        return Text.of(Text.join("  ", all.subList(0, shown)).cut(columns - more.length()), more);
    }

    static Text status(Sheet.Status status) {
        return Text.styled(status.harmful() ? Style.WARNING : Style.GOOD, words(" ", status.name(), status.extent()));
    }

    /** The purse: "200 gold". */
    static Text money(Sheet sheet) {
        return sheet.money()
                .map(purse -> Text.styled(
                        Style.MONEY, purse.value(), " ", purse.name().toLowerCase(Locale.ROOT)))
                .orElse(Text.EMPTY);
    }

    /** The level and the class: "level 3 warrior". */
    static Text rank(Sheet sheet) {
        return words(" ", sheet.level() > 0 ? "level " + sheet.level() : "", sheet.note());
    }

    /** A chance to the nearest percent, the damage and what else comes of it. */
    static Text odds(Odds odds) {
        if (odds.chance() == CERTAIN && odds.maxDamage() > 0) {
            return words(
                    ", ",
                    Text.of(Text.styled(Style.TITLE, damage(odds)), " damage"),
                    Text.styled(Style.GOOD, odds.kills() ? "kills" : ""),
                    odds.note());
        }
        int percent = Ints.constrainToRange((odds.chance() + 50) / 100, Integer.signum(odds.chance()), 99);
        return words(
                " ",
                odds.chance() < CERTAIN ? percent + "%" : odds.note().isEmpty() ? "100%" : "",
                odds.maxDamage() == 0 ? "" : Text.of("for ", Text.styled(Style.TITLE, damage(odds))),
                Text.styled(Style.GOOD, odds.kills() ? "kills" : ""),
                odds.note());
    }

    static String damage(Odds odds) {
        return odds.maxDamage() == 0 ? "" : Figures.range(odds.minDamage(), odds.maxDamage());
    }

    /** Joins those parts that are not empty. */
    static Text words(String separator, Object... parts) {
        return Text.join(
                separator,
                Stream.of(parts).map(Text::of).filter(part -> !part.isEmpty()).toList());
    }

    /** The first parts that fit a line whole, with a gap between each two. */
    static List<Text> fitting(List<Text> parts, int gap, int columns) {
        int count = parts.size();
        while (count > 0 && Text.join(" ".repeat(gap), parts.subList(0, count)).width() > columns) {
            count--;
        }
        return parts.subList(0, count);
    }

    /** Sets parts on as few lines as they fit whole. */
    static List<Text> flow(List<Text> parts, int columns) {
        List<Text> lines = new ArrayList<>();
        int start = 0;
        while (start < parts.size()) {
            int count = Math.max(
                    1, fitting(parts.subList(start, parts.size()), 2, columns).size());
            lines.add(Text.join("  ", parts.subList(start, start + count)));
            start += count;
        }
        return lines;
    }
}
