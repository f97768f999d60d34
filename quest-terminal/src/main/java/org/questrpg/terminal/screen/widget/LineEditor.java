package org.questrpg.terminal.screen.widget;

import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.terminal.screen.tty.Key;

/** One line of text that is being typed. */
public final class LineEditor {
    private static final Style CARET = Style.PLAIN.inverted();

    private final int limit;
    private String text = "";
    private int caret;

    /** An empty line that takes up to so many characters. */
    public LineEditor(int limit) {
        this.limit = limit;
    }

    /** What has been typed. */
    public String text() {
        return text;
    }

    /** Replaces the text, with the caret at its end. */
    public void set(String other) {
        text = other;
        caret = text.length();
    }

    /** Types, deletes or moves the caret. Other keys do nothing. */
    public void press(Key key) {
        switch (key.kind()) {
            case TYPED, PASTED -> insert(key.text());
            case BACKSPACE -> delete(before(), caret);
            case DELETE -> delete(caret, after());
            case DELETE_WORD -> delete(text.substring(0, caret).stripTrailing().lastIndexOf(' ') + 1, caret);
            case DELETE_LINE -> set("");
            case LEFT -> caret = before();
            case RIGHT -> caret = after();
            case HOME -> caret = 0;
            case END -> caret = text.length();
            default -> {}
        }
    }

    private void insert(String typed) {
        int room = Math.max(0, limit - text.codePointCount(0, text.length()));
        String kept = typed.substring(
                0, typed.offsetByCodePoints(0, Math.min(room, typed.codePointCount(0, typed.length()))));
        text = text.substring(0, caret) + kept + text.substring(caret);
        caret += kept.length();
    }

    private void delete(int from, int to) {
        text = text.substring(0, from) + text.substring(to);
        caret = from;
    }

    // A letter and its accents are passed over together.
    private int before() {
        int at = caret;
        while (at > 0) {
            at = text.offsetByCodePoints(at, -1);
            if (Width.of(text.codePointAt(at)) > 0) {
                break;
            }
        }
        return at;
    }

    private int after() {
        int at = caret;
        while (at < text.length() && (at == caret || Width.of(text.codePointAt(at)) == 0)) {
            at = text.offsetByCodePoints(at, 1);
        }
        return at;
    }

    /** The text with its caret, scrolled so that the caret is within so many columns. */
    public Text shown(int columns) {
        int start = caret;
        for (int used = 4; start > 0 && used < columns - 1; used += Width.of(text.codePointAt(start))) {
            start = text.offsetByCodePoints(start, -1);
        }
        String under = caret == text.length() ? " " : text.substring(caret, after());
        return Text.of(text.substring(start, caret), Text.styled(CARET, under), text.substring(after()))
                .cut(columns);
    }
}
