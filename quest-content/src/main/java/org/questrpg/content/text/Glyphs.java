package org.questrpg.content.text;

import java.util.ArrayList;
import java.util.List;

/** The characters that frames and bars are drawn with. None is an emoji, whose width differs between terminals. */
public enum Glyphs {
    UNICODE("─│┌┐└┘■·"),
    ASCII("-|++++#-");

    private final String across;
    private final String upright;
    private final String corners;
    private final String full;
    private final String empty;

    Glyphs(String set) {
        across = set.substring(0, 1);
        upright = set.substring(1, 2);
        corners = set.substring(2, 6);
        full = set.substring(6, 7);
        empty = set.substring(7);
    }

    /** A line across. */
    public Text rule(int columns) {
        return muted(across.repeat(Math.max(0, columns)));
    }

    /** A line across with a title near its start. */
    public Text rule(Text title, int columns) {
        if (title.isEmpty()) {
            return rule(columns);
        }
        Text start = Text.of(rule(1), " ", Text.styled(Style.TITLE, title).cut(columns - 4), " ");
        return Text.of(start, rule(columns - start.width()));
    }

    /** Lines in a frame that is exactly so wide, with a space inside each edge. Longer lines are cut. */
    public List<Text> frame(Text title, List<Text> lines, int columns) {
        List<Text> framed = new ArrayList<>();
        framed.add(Text.of(corner(0), rule(title, columns - 2), corner(1)));
        for (Text line : lines) {
            framed.add(Text.of(muted(upright), " ", line.left(columns - 4), " ", muted(upright)));
        }
        framed.add(Text.of(corner(2), rule(columns - 2), corner(3)));
        return framed;
    }

    /** A gauge, which is empty only at 0 and full only at the top. */
    public Text bar(long value, long top, int columns, Style style) {
        int filled = value >= top ? columns : (int) ((double) value / (double) top * columns);
        filled = value <= 0 ? 0 : Math.max(1, filled);
        return Text.of(Text.styled(style, full.repeat(filled)), muted(empty.repeat(columns - filled)));
    }

    /** A gauge of hit points, which turns from green to yellow to red. */
    public Text healthBar(long hp, long fullHp, int columns) {
        return bar(hp, fullHp, columns, hp > fullHp / 2 ? Style.GOOD : hp > fullHp / 4 ? Style.WARNING : Style.BAD);
    }

    private Text corner(int index) {
        return muted(corners.substring(index, index + 1));
    }

    private static Text muted(String text) {
        return Text.styled(Style.MUTED, text);
    }
}
