package org.questrpg.terminal.screen.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.terminal.screen.tty.Key.Kind;

class KeyDecoderTest {
    private static List<Key> keys(String sent) throws IOException {
        KeyDecoder decoder = new KeyDecoder(new Sent(sent));
        List<Key> keys = new ArrayList<>();
        for (Key key = decoder.next(); !key.is(Kind.END_OF_INPUT); key = decoder.next()) {
            keys.add(key);
        }
        return keys;
    }

    @ParameterizedTest
    @CsvSource({
        "[A,UP",
        "OA,UP",
        "[B,DOWN",
        "OC,RIGHT",
        "[1;5D,LEFT",
        "[5~,PAGE_UP",
        "[H,HOME",
        "[4~,END",
        "[Z,BACK_TAB"
    })
    void eachEncodingOfAKeyIsUnderstood(String sequence, Kind kind) throws IOException {
        assertThat(keys("\033" + sequence)).containsExactly(Key.of(kind));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[15~", "OP", "[[A", "[<0;10;10M", "[I"})
    void anUnknownSequenceTypesNothing(String sequence) throws IOException {
        assertThat(keys("\033" + sequence + "x")).containsExactly(Key.typed('x'));
    }

    @Test
    void escapeAloneIsAKey() throws IOException {
        assertThat(keys("q\033\033")).containsExactly(Key.typed('q'), Key.of(Kind.ESCAPE), Key.of(Kind.ESCAPE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"f", "F", "1", "é", "\r", "\177", "𠮷"})
    void aKeyWithAltTypesNothing(String key) throws IOException {
        assertThat(keys("\033" + key + "x")).containsExactly(Key.typed('x'));
    }

    /** On Windows, JLine makes each of these keys' characters from the terminal's entry. */
    @ParameterizedTest
    @CsvSource({
        "key_up,UP",
        "key_down,DOWN",
        "key_left,LEFT",
        "key_right,RIGHT",
        "key_home,HOME",
        "key_end,END",
        "key_ppage,PAGE_UP",
        "key_npage,PAGE_DOWN",
        "key_dc,DELETE",
        "key_btab,BACK_TAB",
        "key_backspace,BACKSPACE"
    })
    void theTerminfoEntryHasEveryKey(InfoCmp.Capability key, Kind kind) throws IOException {
        Map<InfoCmp.Capability, String> codes = new HashMap<>();
        InfoCmp.parseInfoCmp(KeyDecoder.TERMINFO, new HashSet<>(), new HashMap<>(), codes);

        assertThat(keys(Curses.tputs(codes.getOrDefault(key, "")))).containsExactly(Key.of(kind));
    }

    @Test
    void aPasteIsOneKeyWithNoControlCharacters() throws IOException {
        assertThat(keys("\033[200~buy\t1\r\033[201~\r"))
                .containsExactly(new Key(Kind.PASTED, "buy 1"), Key.of(Kind.ENTER));
    }

    @Test
    void aCharacterOfTwoHalvesIsOneKey() throws IOException {
        assertThat(keys(Character.toString(0x20BB7))).containsExactly(Key.typed(0x20BB7));
    }

    /** Characters that have all arrived already. */
    private static final class Sent extends NonBlockingReader {
        private final String text;
        private int next;

        Sent(String text) {
            this.text = text;
        }

        @Override
        protected int read(long timeout, boolean isPeek) {
            return next == text.length() ? EOF : text.charAt(isPeek ? next : next++);
        }

        @Override
        public int readBuffered(char[] buffer, int offset, int length, long timeout) {
            throw new UnsupportedOperationException();
        }
    }
}
