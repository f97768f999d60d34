package org.questrpg.terminal.wording;

import com.google.common.base.CharMatcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;

/** Small pieces of wording that both games' panels use. */
public final class Phrases {
    private Phrases() {}

    /** Something to type. */
    public static Text command(String text) {
        return Text.styled(Style.COMMAND, text);
    }

    /** Something to type, set off from the sentence round it where there is no colour. */
    public static Text quoted(String text) {
        return Text.of("\"", command(text), "\"");
    }

    /** A constant as a lower-case word. */
    public static String word(Enum<?> constant) {
        return Json.name(constant);
    }

    /** How long ago something was, in its largest unit. */
    public static String ago(Duration age) {
        if (age.toDays() > 0) {
            return Figures.count(age.toDays(), "day") + " ago";
        } else if (age.toHours() > 0) {
            return Figures.count(age.toHours(), "hour") + " ago";
        }
        return age.toMinutes() > 0 ? Figures.count(age.toMinutes(), "minute") + " ago" : "just now";
    }

    /** A figure without an item and with it. */
    public static Text change(long before, long after) {
        Style style = after > before ? Style.GOOD : after < before ? Style.BAD : Style.PLAIN;
        return Text.styled(style, Figures.of(before), " -> ", Figures.of(after));
    }

    /** The commands that are open now, on as few lines as hold each one whole. */
    public static List<Text> commands(List<String> forms) {
        Text label = Text.styled(Style.TITLE, "Commands:");
        List<Text> lines = new ArrayList<>();
        Text line = Text.EMPTY;
        for (String form : forms) {
            Text longer = line.isEmpty() ? command(form) : Text.of(line, " | ", command(form));
            if (!line.isEmpty() && label.width() + 1 + longer.width() > Panels.WIDTH) {
                lines.add(line);
                longer = command(form);
            }
            line = longer;
        }
        lines.add(line);
        return Blocks.beside(List.of(label), 1, lines);
    }

    /** Why something cannot be bought, in the two or three words that a table has room for. */
    public static Text obstacle(Refusal refusal) {
        return Text.styled(
                Style.MUTED,
                switch (refusal.reason()) {
                    case TOO_EXPENSIVE -> "too costly";
                    case LEVEL_TOO_LOW -> "level too low";
                    case LIMIT_REACHED -> "owned";
                    default -> "not now";
                });
    }

    /** A heading with a table set in beneath it. */
    public static List<Text> section(Text heading, Table table) {
        List<Text> lines = new ArrayList<>(heading.wrap(Panels.WIDTH));
        lines.addAll(Blocks.indent(2, table.lines(Panels.WIDTH - 2)));
        return lines;
    }

    /**
     * The fighters whom some typed words name: by number from 1, by id or by name. A monster also goes by
     * {@code monster N}, and no words name everybody.
     *
     * @throws IllegalActionException if they name nobody
     */
    public static List<Who> named(String typed, List<Who> fighters) {
        String wanted = handle(typed);
        List<Who> found = fighters.stream()
                .filter(who -> wanted.isEmpty() || handles(who).contains(wanted))
                .toList();
        if (found.isEmpty()) {
            List<String> known =
                    fighters.stream().map(who -> handle(who.name())).toList();
            String guess = Spelling.didYouMean(wanted, known);
            throw new IllegalActionException(
                    Reason.UNKNOWN_NAME,
                    "There is nobody called " + Names.quote(typed) + " here."
                            + (guess.isEmpty() ? " Choose from: " + String.join(", ", known) + "." : guess));
        }
        return found;
    }

    private static List<String> handles(Who who) {
        return List.of((who.monster() ? "monster-" : "") + (who.index() + 1), who.id(), handle(who.name()));
    }

    private static String handle(String words) {
        return CharMatcher.whitespace().trimAndCollapseFrom(words, '-').toLowerCase(Locale.ROOT);
    }
}
