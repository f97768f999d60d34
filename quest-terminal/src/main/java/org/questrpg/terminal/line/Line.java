package org.questrpg.terminal.line;

import com.google.common.base.CharMatcher;
import org.questrpg.content.play.Words;
import org.questrpg.terminal.Failure;

/**
 * One line of input.
 *
 * @param place its file and number, as an error gives them
 * @param raw all of its characters
 */
record Line(String place, String raw) {
    /** The line without its comment and outer spaces. A {@code #} within a word or within quotes is no comment. */
    String command() {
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

    Words words() {
        return Words.of(command());
    }

    boolean isComment() {
        return command().isEmpty() && raw.contains("#");
    }

    /** The failure that stops a script here. */
    Failure stop(String reason) {
        return Failure.of(place + ": " + reason);
    }

    private boolean startsComment(int at) {
        return raw.charAt(at) == '#' && (at == 0 || CharMatcher.whitespace().matches(raw.charAt(at - 1)));
    }
}
