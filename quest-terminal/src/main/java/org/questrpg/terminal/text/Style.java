package org.questrpg.terminal.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a stretch of text looks. The constants are named for what they mark, so that every screen agrees. */
public record Style(Color color, boolean bold, boolean faint, boolean inverse) {
    public static final Style PLAIN = of(Color.DEFAULT);
    public static final Style TITLE = PLAIN.bolder();
    public static final Style MUTED = new Style(Color.DEFAULT, false, true, false);
    public static final Style COMMAND = of(Color.CYAN);
    public static final Style GOOD = of(Color.GREEN);
    public static final Style BAD = of(Color.RED);
    public static final Style WARNING = of(Color.YELLOW);
    public static final Style MONEY = of(Color.YELLOW);
    public static final Style MANA = of(Color.BLUE).bolder();
    public static final Style ITEM = of(Color.MAGENTA);
    public static final Style MONSTER = of(Color.RED).bolder();

    private static final List<Color> SEATS = List.of(Color.CYAN, Color.MAGENTA, Color.GREEN, Color.YELLOW);
    private static final int FIRST_FOREGROUND = 30;

    /** The terminal's own eight colours, in the order of their codes, and its default. */
    public enum Color {
        BLACK,
        RED,
        GREEN,
        YELLOW,
        BLUE,
        MAGENTA,
        CYAN,
        WHITE,
        DEFAULT
    }

    /** A colour and nothing more. */
    public static Style of(Color color) {
        return new Style(color, false, false, false);
    }

    /** The style of a player's seat or a hero's place in the party. */
    public static Style seat(int index) {
        return of(SEATS.get(index % SEATS.size())).bolder();
    }

    /** The same in bold. */
    public Style bolder() {
        return new Style(color, true, false, inverse);
    }

    /** The same with ink and paper swapped. */
    public Style inverted() {
        return new Style(color, bold, faint, true);
    }

    /** The same in the default colour. */
    public Style colorless() {
        return new Style(Color.DEFAULT, bold, faint, inverse);
    }

    // A record's own equals and hashCode are linked on first use, which would delay the first line of every run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Style style
                && color == style.color
                && bold == style.bold
                && faint == style.faint
                && inverse == style.inverse;
    }

    @Override
    public int hashCode() {
        return Objects.hash(color, bold, faint, inverse);
    }

    String paint(String text) {
        String codes = (bold ? ";1" : "")
                + (faint ? ";2" : "")
                + (inverse ? ";7" : "")
                + (color == Color.DEFAULT ? "" : ";" + (FIRST_FOREGROUND + color.ordinal()));
        return codes.isEmpty() ? text : "\033[" + codes.substring(1) + "m" + text + "\033[0m";
    }
}
