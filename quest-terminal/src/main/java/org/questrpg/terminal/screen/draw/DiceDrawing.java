package org.questrpg.terminal.screen.draw;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;

/** Dice, side by side. */
final class DiceDrawing {
    private static final int COLUMNS = 11;

    /** The pips of each face, row by row. The first is that of a die that has not been thrown. */
    private static final List<String> PIPS =
            List.of("....?....", "....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o");

    private DiceDrawing() {}

    static List<Text> of(Frame frame) {
        List<Text> lines = List.of();
        for (int face : frame.dice().isEmpty() ? List.of(0) : frame.dice()) {
            List<Text> rows = face >= PIPS.size()
                    ? List.of(Text.EMPTY, Text.of(face).centered(COLUMNS - 4), Text.EMPTY)
                    : Splitter.fixedLength(3)
                            .splitToStream(PIPS.get(face).replace('.', ' ').replace('o', '●'))
                            .map(row -> Text.join("  ", Lists.charactersOf(row)))
                            .toList();
            Style style = frame.isTumbling() ? Style.MUTED : Style.TITLE;
            List<Text> die =
                    Glyphs.UNICODE.frame(Text.EMPTY, Lists.transform(rows, row -> Text.styled(style, row)), COLUMNS);
            lines = Blocks.beside(lines, lines.isEmpty() ? 0 : 1, die);
        }
        return lines;
    }
}
