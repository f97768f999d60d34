package org.questrpg.terminal.screen.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;

class PainterTest {
    private static Canvas canvas(Object... rows) {
        Canvas canvas = new Canvas(8, rows.length);
        canvas.write(Arrays.stream(rows).map(Text::of).toList());
        return canvas;
    }

    @Test
    void onlyTheLinesThatChangedAreSentAndNothingIsCleared() {
        Painter painter = new Painter(true, true);
        painter.changesTo(canvas("one", "two"));
        assertThat(painter.changesTo(canvas("one", "two"))).isEmpty();
        assertThat(painter.changesTo(canvas("one", "2"))).isEqualTo("\033[?2026h\033[2;1H2       \033[?2026l");
        painter.forget();
        assertThat(painter.changesTo(canvas("one", "2"))).contains("one");
    }

    @Test
    void withoutColourEmphasisRemains() {
        Canvas monster = canvas(Text.styled(Style.MONSTER, "Ogre"));
        assertThat(new Painter(true, true).changesTo(monster)).contains("\033[1;31mOgre");
        assertThat(new Painter(true, false).changesTo(monster)).contains("\033[1mOgre");
    }

    @Test
    void withoutUtf8EveryColumnGetsAnAsciiStandIn() {
        assertThat(new Painter(false, false).changesTo(canvas("┌é王e\u0301►■·"))).contains("+e??e>#.");
    }
}
