package org.questrpg.content.text;

import java.util.regex.Pattern;

/** How many terminal columns text takes: two for a wide character, none for a combining one. */
public final class Width {
    private static final int FIRST_COMBINING = 0x300;

    /** Compiled only once such a character is met, which most runs never do. */
    private static final class Classes {
        /** Marks, joiners, and the vowels and endings that join a Hangul syllable. */
        static final Pattern NONE = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}\\u1160-\\u11ff]");

        /** The East Asian scripts, their full-width forms, and emoji. */
        static final Pattern WIDE = Pattern.compile("[\\u1100-\\u115f\\u2e80-\\u303e\\u3040-\\ua4cf\\uac00-\\ud7a3"
                + "\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff00-\\uff60\\uffe0-\\uffe6\\u231a\\u231b\\u2614\\u2615\\u2648-\\u2653"
                + "\\u26a1\\u26aa\\u26ab\\u26bd\\u26be\\u26c4\\u26c5\\u26d4\\u2705\\u270a\\u270b\\u2728\\u274c\\u2753-\\u2755"
                + "\\u2757\\u2b50\\u2b55\\x{1f300}-\\x{1f64f}\\x{1f680}-\\x{1f6ff}\\x{1f7e0}-\\x{1f7eb}\\x{1f900}-\\x{1faff}"
                + "\\x{20000}-\\x{3fffd}]");
    }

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
        boolean isArrowOrFrame = (codePoint >= '←' && codePoint <= '↓') || (codePoint >= '─' && codePoint <= '◼');
        if (codePoint < FIRST_COMBINING || isArrowOrFrame) {
            return 1;
        }
        String character = Character.toString(codePoint);
        if (Classes.NONE.matcher(character).matches()) {
            return 0;
        }
        return Classes.WIDE.matcher(character).matches() ? 2 : 1;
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
