package org.questrpg.content.internal.json;

import com.google.common.base.Preconditions;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.questrpg.core.Problem;
import org.questrpg.core.text.Names;

/**
 * Says what is wrong where Gson stopped. Its own messages advise a programmer to turn strictness off, and point at the
 * fault or just past it.
 */
final class SyntaxError {
    private static final Pattern POSITION = Pattern.compile(" at line (\\d+) column (\\d+)");
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019\u00AB\u00BB";

    private record Mark(int character, int line, int column) {
        boolean isOneOf(String characters) {
            return characters.indexOf(character) >= 0;
        }

        Problem problem(String message) {
            return new Problem("line " + line + ", column " + column, message);
        }
    }

    private static final Mark NOTHING = new Mark(-1, 1, 1);

    /** The character where Gson stopped, and the two before it that are not blank. */
    private Mark next = NOTHING;

    private Mark last = NOTHING;
    private Mark beforeLast = NOTHING;

    private SyntaxError() {}

    static Problem explain(IOException failure, String readerPosition, Reader text) {
        Matcher position = POSITION.matcher(readerPosition);
        Preconditions.checkState(position.find(), "no position in %s", readerPosition);
        SyntaxError error = new SyntaxError();
        try {
            error.scan(
                    new BufferedReader(text), Integer.parseInt(position.group(1)), Integer.parseInt(position.group(2)));
        } catch (IOException e) {
            return new Problem("", TreeReader.NOT_UTF_8);
        }
        return failure instanceof EOFException
                ? error.endedEarly()
                : error.explain(String.valueOf(failure.getMessage()));
    }

    private void scan(Reader text, int stopLine, int stopColumn) throws IOException {
        int character = text.read();
        if (character == BYTE_ORDER_MARK) {
            character = text.read();
        }
        int line = 1;
        int column = 1;
        while (character >= 0 && (line < stopLine || (line == stopLine && column < stopColumn))) {
            if (" \t\r\n".indexOf(character) < 0) {
                beforeLast = last;
                last = new Mark(character, line, column);
            }
            line += character == '\n' ? 1 : 0;
            column = character == '\n' ? 1 : column + 1;
            character = text.read();
        }
        next = new Mark(character, line, column);
    }

    private Problem endedEarly() {
        return last.equals(NOTHING)
                ? new Problem("", "is empty")
                : last.problem("the text ends too early. It was cut short, or a closing } or ] is missing.");
    }

    private Problem explain(String complaint) {
        if (complaint.startsWith("Unescaped control") || complaint.startsWith("Unterminated string")) {
            return last.problem(
                    "this text lacks its closing straight quote, or holds a tab, line break or control character.");
        }
        if (complaint.contains("surrogate")) {
            return last.problem("this text holds half of a surrogate pair. Write the character itself.");
        }
        if (complaint.contains("escape")) {
            return last.problem("a backslash starts an escape. For a backslash itself, write two.");
        }
        if (beforeLast.isOneOf(",") && last.isOneOf("]}")) {
            return beforeLast.problem(
                    "a comma cannot come before " + Character.toString(last.character()) + ". Remove it.");
        }
        if (last.isOneOf(",") && beforeLast.isOneOf(",[{")) {
            return last.problem("there is a comma too many. Remove it.");
        }
        boolean beforeAValue = complaint.startsWith("Use JsonReader") || complaint.startsWith("Expected value");
        Mark culprit = last.equals(NOTHING) || (beforeAValue && last.isOneOf(":[,")) ? next : last;
        Mark beforeCulprit = culprit.equals(next) ? last : beforeLast;
        if (beforeCulprit.isOneOf(":") && culprit.isOneOf(",]}")) {
            return culprit.problem("a value is missing after the colon.");
        }
        return culprit.problem(cause(culprit, complaint));
    }

    private static String cause(Mark culprit, String complaint) {
        if (culprit.isOneOf(CURLY_QUOTES + "'")) {
            return "found a " + (culprit.isOneOf("'") ? "single" : "curly")
                    + " quote. JSON needs straight double quotes: \"";
        }
        if (culprit.isOneOf("/#")) {
            return "JSON has no comments. Remove this one.";
        }
        String found = describe(culprit.character());
        if (Character.isSpaceChar(culprit.character())) {
            return "found " + found + ", a special space that JSON does not allow. Type a plain space.";
        }
        if (complaint.startsWith("Unterminated")) {
            return "expected a comma or " + (complaint.startsWith("Unterminated array") ? "]" : "}") + " before "
                    + found;
        }
        if (complaint.startsWith("Expected ':'")) {
            return "expected a colon after the key, found " + found;
        }
        if (culprit.isOneOf("0123456789+-.")) {
            return "this is not a JSON number. Write one like 1500 or -2, with no unit, plus sign or leading zero.";
        }
        return Character.isLetter(culprit.character())
                ? "this is not JSON. Keys and text go in double quotes; true and false are in lower case."
                : "JSON does not allow " + found + " here. Remove it, or look for a bracket too many before it.";
    }

    private static String describe(int character) {
        if (character < 0) {
            return "the end of the text";
        }
        if (character == '"') {
            return "this quote";
        }
        return character > ' ' && character <= '~'
                ? Names.quote(Character.toString(character))
                : String.format(Locale.ROOT, "the character U+%04X", character);
    }
}
