package org.questrpg.terminal.program;

import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;

/** Turns styles into a terminal's escape codes. Only its own eight colours are used, so that any theme suits them. */
public final class Ansi {
    private Ansi() {}

    /** The characters with the codes of their styles. Without colour, bold, faint and inverse remain. */
    public static String paint(Text text, boolean color) {
        StringBuilder painted = new StringBuilder();
        for (Text.Span span : text.spans()) {
            Style style = span.style();
            String codes = (style.bold() ? ";1" : "")
                    + (style.tone() == Tone.MUTED ? ";2" : "")
                    + (style.inverse() ? ";7" : "")
                    + (color ? color(style.tone()) : "");
            painted.append(
                    codes.isEmpty() ? span.text() : "\033[" + codes.substring(1) + "m" + span.text() + "\033[0m");
        }
        return painted.toString();
    }

    private static String color(Tone tone) {
        return switch (tone) {
            case PLAIN, MUTED -> "";
            case BAD, MONSTER -> ";31";
            case GOOD, THIRD -> ";32";
            case WARNING, MONEY, FOURTH -> ";33";
            case MANA -> ";34";
            case ITEM, SECOND -> ";35";
            case COMMAND, FIRST -> ";36";
        };
    }
}
