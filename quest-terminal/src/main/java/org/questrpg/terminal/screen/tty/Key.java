package org.questrpg.terminal.screen.tty;

/**
 * One key press, or something else that a terminal reports.
 *
 * @param kind which key it is
 * @param text what was typed or pasted; empty for the other kinds
 */
public record Key(Kind kind, String text) {
    /** The keys that screens tell apart. */
    public enum Kind {
        TYPED,
        PASTED,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        ESCAPE,
        TAB,
        BACK_TAB,
        BACKSPACE,
        DELETE,
        DELETE_WORD,
        DELETE_LINE,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        /** The window changed its size or lost its contents. */
        REDRAW,
        /** Ctrl-Z. */
        SUSPEND,
        /** Ctrl-C. */
        INTERRUPT,
        /** Ctrl-D, or the terminal is gone. */
        END_OF_INPUT
    }

    /** A key that types nothing. */
    public static Key of(Kind kind) {
        return new Key(kind, "");
    }

    /** The key that types a character. */
    public static Key typed(int codePoint) {
        return new Key(Kind.TYPED, Character.toString(codePoint));
    }

    /** Whether it is a key of that kind. */
    public boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it types that lower-case character, with Caps Lock on or off. */
    public boolean is(char character) {
        return letter() == character;
    }

    /** The character that it types, in lower case, or 0. */
    public char letter() {
        return kind == Kind.TYPED ? Character.toLowerCase(text.charAt(0)) : 0;
    }

    /** Its kind, with W, A, S and D taken for the arrows. */
    public Kind motion() {
        return switch (letter()) {
            case 'w' -> Kind.UP;
            case 'a' -> Kind.LEFT;
            case 's' -> Kind.DOWN;
            case 'd' -> Kind.RIGHT;
            default -> kind;
        };
    }

    /** 1 for right, -1 for left, and otherwise 0. */
    public int across() {
        return motion() == Kind.RIGHT ? 1 : motion() == Kind.LEFT ? -1 : 0;
    }

    /** 1 for down, -1 for up, and otherwise 0. */
    public int down() {
        return motion() == Kind.DOWN ? 1 : motion() == Kind.UP ? -1 : 0;
    }

    /** 1 for Tab, -1 for Shift-Tab, and otherwise 0. */
    public int tab() {
        return kind == Kind.TAB ? 1 : kind == Kind.BACK_TAB ? -1 : 0;
    }
}
