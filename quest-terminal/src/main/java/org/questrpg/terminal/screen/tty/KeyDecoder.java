package org.questrpg.terminal.screen.tty;

import java.io.IOException;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;
import org.questrpg.terminal.screen.tty.Key.Kind;

/** Turns the characters that a terminal sends into keys. A sequence that it does not know is dropped whole. */
final class KeyDecoder {
    /** A terminfo entry with the keys that are read here. On Windows, JLine sends a key only if its entry has it. */
    static final String TERMINFO = """
            keys|only the keys,
            \tkcuu1=\\E[A, kcud1=\\E[B, kcuf1=\\E[C, kcub1=\\E[D, khome=\\E[H, kend=\\E[F,
            \tkpp=\\E[5~, knp=\\E[6~, kdch1=\\E[3~, kcbt=\\E[Z, kbs=^H,
            """;

    private static final int ESCAPE = 27;
    private static final int RUBOUT = 127;
    private static final long SEQUENCE_MILLIS = 40;
    private static final long IDLE_MILLIS = 60_000;
    private static final long PASTE_MILLIS = 1000;
    private static final int LONGEST_PASTE = 4096;
    private static final String PASTE_END = "\033[201~";

    private final NonBlockingReader reader;

    KeyDecoder(NonBlockingReader reader) {
        this.reader = reader;
    }

    /** Waits for the next key. */
    Key next() throws IOException {
        Key key = null;
        while (key == null) {
            // With no time limit, JLine would read while holding a lock that closing the terminal waits for.
            int first = reader.read(IDLE_MILLIS);
            key = first == ESCAPE ? afterEscape() : single(first);
        }
        return key;
    }

    private @Nullable Key single(int character) throws IOException {
        if (character > 0 && Character.isHighSurrogate((char) character)) {
            return Key.typed(Character.toCodePoint((char) character, (char) reader.read(SEQUENCE_MILLIS)));
        }
        if (character >= ' ' && !Character.isISOControl(character)) {
            return Key.typed(character);
        }
        return keyOf(
                switch (character) {
                    case NonBlockingReader.EOF, 'D' - '@' -> Kind.END_OF_INPUT;
                    case '\r', '\n' -> Kind.ENTER;
                    case '\t' -> Kind.TAB;
                    case '\b', RUBOUT -> Kind.BACKSPACE;
                    case 'A' - '@' -> Kind.HOME;
                    case 'C' - '@' -> Kind.INTERRUPT;
                    case 'E' - '@' -> Kind.END;
                    case 'L' - '@' -> Kind.REDRAW;
                    case 'U' - '@' -> Kind.DELETE_LINE;
                    case 'W' - '@' -> Kind.DELETE_WORD;
                    default -> null;
                });
    }

    private @Nullable Key afterEscape() throws IOException {
        int introducer = reader.peek(SEQUENCE_MILLIS);
        if (introducer < 0 || introducer == ESCAPE) {
            return Key.of(Kind.ESCAPE);
        }
        reader.read();
        if (introducer != '[' && introducer != 'O') {
            single(introducer); // Alt was held with this key, and the game has no use for Alt.
            return null;
        }
        StringBuilder parameters = new StringBuilder();
        int last = reader.read(SEQUENCE_MILLIS);
        // The Linux console doubles the bracket for its function keys.
        while (last == '[' || (last >= ' ' && last < '@')) {
            parameters.append((char) last);
            last = reader.read(SEQUENCE_MILLIS);
        }
        if (last == '~') {
            return parameters.toString().equals("200") ? paste() : keyOf(numbered(parameters.toString()));
        }
        return parameters.indexOf("[") >= 0 ? null : keyOf(lettered(introducer, last));
    }

    private static @Nullable Kind lettered(int introducer, int last) {
        return switch (last) {
            case 'A' -> Kind.UP;
            case 'B' -> Kind.DOWN;
            case 'C' -> Kind.RIGHT;
            case 'D' -> Kind.LEFT;
            case 'H' -> Kind.HOME;
            case 'F' -> Kind.END;
            case 'Z' -> Kind.BACK_TAB;
            case 'M' -> introducer == 'O' ? Kind.ENTER : null;
            default -> null;
        };
    }

    private static @Nullable Kind numbered(String number) {
        return switch (number) {
            case "1", "7" -> Kind.HOME;
            case "3" -> Kind.DELETE;
            case "4", "8" -> Kind.END;
            case "5" -> Kind.PAGE_UP;
            case "6" -> Kind.PAGE_DOWN;
            default -> null;
        };
    }

    /** A paste is one key, so that its letters cannot play the game. */
    private Key paste() throws IOException {
        StringBuilder text = new StringBuilder();
        int matched = 0;
        while (matched < PASTE_END.length()) {
            int character = reader.read(PASTE_MILLIS);
            if (character < 0) {
                break;
            }
            matched = character == PASTE_END.charAt(matched) ? matched + 1 : character == ESCAPE ? 1 : 0;
            if (matched == 0 && text.length() < LONGEST_PASTE) {
                text.append(Character.isISOControl(character) ? ' ' : (char) character);
            }
        }
        return new Key(Kind.PASTED, text.toString().strip());
    }

    private static @Nullable Key keyOf(@Nullable Kind kind) {
        return kind == null ? null : Key.of(kind);
    }
}
