package org.questrpg.terminal.screen.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;

class MenuTest {
    private final Menu<Integer> menu = new Menu<>("");

    MenuTest() {
        IntStream.range(0, 12).forEach(row -> menu.row(row, "row " + row));
    }

    @Test
    void oneKeyPicksARowAndEnterPicksTheCursors() {
        assertThat(menu.picked(5, Key.typed('1'))).contains(0);
        assertThat(menu.picked(5, Key.typed('0'))).contains(9);
        assertThat(menu.picked(5, Key.typed('C'))).contains(11);
        assertThat(menu.picked(5, Key.of(Kind.ENTER))).contains(5);
        assertThat(menu.picked(5, Key.typed('e'))).isEmpty();
        assertThat(menu.picked(5, Key.of(Kind.DOWN))).isEmpty();
    }

    @Test
    void theCursorGoesRoundByArrowsOrLetters() {
        assertThat(menu.moved(0, Key.of(Kind.UP))).isEqualTo(11);
        assertThat(menu.moved(11, Key.typed('s'))).isZero();
    }

    @Test
    void aLongMenuScrollsToItsCursorAndSaysThatThereIsMore() {
        Canvas canvas = new Canvas(12, 3);
        menu.draw(canvas, 6);
        assertThat(canvas).hasToString("""
                  6 row 5  ↑
                ► 7 row 6
                  8 row 7  ↓
                """);
    }
}
