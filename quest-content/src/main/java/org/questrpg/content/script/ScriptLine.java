package org.questrpg.content.script;

import com.google.common.base.CharMatcher;
import org.questrpg.content.play.Words;

/**
 * One line of a script, or of any input that is read like one.
 *
 * @param place its file and number, as an error gives them
 * @param raw all of its characters
 */
public record ScriptLine(String place, String raw) {
    /** What a line is for. */
    public enum Kind {
        /** Nothing but white space. */
        BLANK,
        /** Nothing but a comment. */
        COMMENT,
        /** One of the lines of a {@link Header}. */
        HEADER,
        /** It fixes draws. */
        DICE,
        /** It says what must be so. */
        EXPECT,
        /** Anything else, which is for the game. */
        COMMAND
    }

    /** What the line is for, by its first word. */
    public Kind kind() {
        Words words = words();
        return switch (words.first()) {
            case "" -> raw.contains("#") ? Kind.COMMENT : Kind.BLANK;
            case "expect" -> Kind.EXPECT;
            case "dice" -> Kind.DICE;
            default -> Header.WORDS.contains(words.first()) && !words.rest().isEmpty() ? Kind.HEADER : Kind.COMMAND;
        };
    }

    /** The line without its comment and outer spaces. A {@code #} within a word or within quotes is no comment. */
    public String command() {
        boolean quoted = false;
        int end = 0;
        for (; end < raw.length() && (quoted || !startsComment(end)); end++) {
            if (raw.charAt(end) == '"') {
                quoted = !quoted;
            } else if (quoted && raw.charAt(end) == '\\' && end + 1 < raw.length()) {
                end++;
            }
        }
        return CharMatcher.whitespace().trimFrom(raw.substring(0, end));
    }

    /** The failure that stops a script here. */
    public ScriptException stop(String reason) {
        return new ScriptException(place, reason, null);
    }

    Words words() {
        return Words.of(command());
    }

    private boolean startsComment(int at) {
        return raw.charAt(at) == '#' && (at == 0 || CharMatcher.whitespace().matches(raw.charAt(at - 1)));
    }
}
