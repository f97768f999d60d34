package org.questrpg.terminal.text;

import org.jline.utils.WCWidth;

/** How many terminal columns text takes: two for a wide character, none for a combining one. */
public final class Width {
    private static final int FIRST_NON_ASCII = 0x80;

    private Width() {}

    /** The columns that some text takes. */
    public static int of(String text) {
        int columns = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            columns += of(text.codePointAt(at));
        }
        return columns;
    }

    /** The columns that one character takes. */
    public static int of(int codePoint) {
        return codePoint < FIRST_NON_ASCII ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }

    /** The longest start of the text that fits. A character keeps its accents, and is never cut in half. */
    public static String prefix(String text, int columns) {
        int used = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            used += of(text.codePointAt(at));
            if (used > columns) {
                return text.substring(0, at);
            }
        }
        return text;
    }
}
