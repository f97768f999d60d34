package org.questrpg.terminal.screen.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;

class CanvasTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann",
                "王小明王小明王小明",
                "a王小明王小明王小明",
                "Zoe\u0308 Zoe\u0308 Zoe\u0308 Zoe\u0308",
                "Abcdefghijklmnopqrstuvwxyzabcdefghijklmn"
            })
    void aBoxKeepsItsEdgesStraightRoundAnyName(String name) {
        Canvas canvas = new Canvas(14, 3);
        canvas.box(Text.of(name)).write(List.of(Text.of(name)));
        assertThat(canvas.toString().lines().map(Width::of)).containsExactly(14, 14, 14);
        assertThat(canvas.toString().lines().map(line -> line.charAt(line.length() - 1)))
                .containsExactly('┐', '│', '┘');
    }

    @Test
    void writingOverHalfOfAWideCharacterRemovesAllOfIt() {
        Canvas canvas = new Canvas(6, 1);
        canvas.write(0, 0, Text.of("王小明"));
        canvas.write(1, 0, Text.of("ab"));
        assertThat(canvas).hasToString(" ab 明\n");
    }

    @Test
    void anAccentStaysOnItsLetter() {
        Canvas canvas = new Canvas(4, 1);
        canvas.write(0, 0, Text.of("e\u0301abc"));
        canvas.write(1, 0, Text.of("x"));
        assertThat(canvas).hasToString("e\u0301xbc\n");
    }

    @Test
    void aPartCannotDrawOutsideItself() {
        Canvas canvas = new Canvas(6, 2);
        canvas.part(1, 0, 3, 1).write(List.of(Text.of("abcdef"), Text.of("ghi")));
        canvas.part(9, 9, 3, 3).write(List.of(Text.of("lost")));
        assertThat(canvas).hasToString(" abc\n\n");
    }
}
