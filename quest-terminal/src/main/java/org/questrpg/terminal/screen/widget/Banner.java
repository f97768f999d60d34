package org.questrpg.terminal.screen.widget;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;

/** Large letters for a title screen. */
public final class Banner {
    private Banner() {}

    /** Draws a picture in which each {@code #} is a block, with every line as wide as the widest. */
    public static List<Text> of(Style style, String picture) {
        List<Text> lines = new ArrayList<>();
        for (String line : Splitter.on('\n').split(picture.stripTrailing())) {
            lines.add(Text.styled(style, line.replace('#', '█')));
        }
        int columns = Blocks.width(lines);
        for (int row = 0; row < lines.size(); row++) {
            lines.set(row, lines.get(row).left(columns));
        }
        return lines;
    }
}
