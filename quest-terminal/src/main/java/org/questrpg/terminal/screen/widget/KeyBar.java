package org.questrpg.terminal.screen.widget;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;

/** The last line of every screen: the keys that work now. */
public final class KeyBar {
    private static final Style KEY = Style.COMMAND.bolder();
    private static final String GAP = "  ";

    private KeyBar() {}

    /** A key's name as it stands out in a sentence. */
    public static Text key(Object name) {
        return Text.styled(KEY, name);
    }

    /**
     * Draws hints such as {@code "Esc back"}, whose first word is the key. Where they do not all fit, those just before
     * the last give way.
     */
    public static void draw(Canvas canvas, List<String> hints) {
        List<Text> shown = new ArrayList<>();
        for (String hint : hints) {
            int space = hint.indexOf(' ');
            shown.add(Text.of(key(hint.substring(0, space)), hint.substring(space)));
        }
        while (shown.size() > 1 && Text.join(GAP, shown).width() > canvas.width() - 1) {
            shown.remove(shown.size() - 2);
        }
        canvas.bottom(1).clear().write(1, 0, Text.join(GAP, shown));
    }
}
