package org.questrpg.core.text;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** What a name or an id may hold, and how to show text that has not been checked. */
public final class Names {
    /** The most characters in a name or an id. */
    public static final int MAX_LENGTH = 64;

    private Names() {}

    /** What is wrong with a name, if anything. */
    public static Optional<String> problem(String name) {
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            return Optional.of("a name has at most " + MAX_LENGTH + " characters");
        }
        boolean visible = false;
        for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
            int character = name.codePointAt(at);
            if (isControl(character)) {
                return Optional.of("a name cannot hold a control character or a line break: " + quote(name));
            }
            visible |= !Character.isSpaceChar(character) && Character.getType(character) != Character.FORMAT;
        }
        return visible ? Optional.empty() : Optional.of("a name cannot be empty");
    }

    /** A form in which two names are equal if they differ only in letter case, outer spaces or how accents are stored. */
    public static String comparable(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** What is wrong with an id, if anything. */
    public static Optional<String> idProblem(String id) {
        boolean wellFormed = id.length() <= MAX_LENGTH;
        boolean hasLetter = false; // Without one, a command could not tell the id from a row's number.
        for (int at = 0; wellFormed && at < id.length(); at++) {
            char character = id.charAt(at);
            boolean letter = character >= 'a' && character <= 'z';
            hasLetter |= letter;
            wellFormed = letter || character == '-' || (character >= '0' && character <= '9');
        }
        return wellFormed && hasLetter
                ? Optional.empty()
                : Optional.of("an id is up to " + MAX_LENGTH + " lower-case letters (a to z, at least one), digits and"
                        + " hyphens, such as \"tide-crab\"; found " + quote(id));
    }

    /** Somebody's text in quotes, cut short if it is long and with control characters spelled out. */
    public static String quote(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > MAX_LENGTH;
        String shown = tooLong ? text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "..." : text;
        return '"' + printable(shown) + '"';
    }

    /** Somebody's text with control characters spelled out, so that it cannot steer a terminal. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (isControl(character)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                shown.appendCodePoint(character);
            }
        });
        return shown.toString();
    }

    // Joiners are allowed, since Persian and Indic names need them; the marks that reorder a whole line are not.
    private static boolean isControl(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || type == Character.SURROGATE
                || (character >= 0x202A && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
