package org.questrpg.terminal.screen.tty;

import java.text.Normalizer;
import org.questrpg.content.text.Width;

/** Stands in for characters that a terminal without UTF-8 cannot show, column for column. */
public final class Ascii {
    private static final String DRAWN = "─│┌┐└┘├┤┬┴┼█▓■·●►◄‹›↑↓←→×";
    private static final String PLAIN = "-|+++++++++###.o><<>^v<>x";
    private static final int LIMIT = 0x80;

    private Ascii() {}

    /** The text in ASCII, with a question mark for what has no likeness. */
    public static String of(String text) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            ascii.append(character < LIMIT ? Character.toString(character) : standIn(character));
        }
        return ascii.toString();
    }

    private static String standIn(int character) {
        int drawn = DRAWN.indexOf(character);
        char base = drawn >= 0
                ? PLAIN.charAt(drawn)
                : Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD)
                        .charAt(0);
        return String.valueOf(base < LIMIT ? base : '?').repeat(Width.of(character));
    }
}
