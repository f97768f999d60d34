package org.questrpg.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.screen.tty.Canvas;

/**
 * The message log as a screen shows it.
 *
 * @param lines what has happened, oldest first
 * @param seen how many of them the player had seen before their last action
 * @param notice an answer to the last key, which is not kept
 */
public record Messages(List<Text> lines, int seen, Text notice) {
    static final Messages NONE = new Messages(List.of(), 0, Text.EMPTY);

    /** Draws as many of the latest as fit, fading the old ones. */
    public void draw(Canvas canvas) {
        List<Text> shown = new ArrayList<>();
        if (!notice.isEmpty()) {
            shown.addAll(Blocks.labelled(Text.styled(Style.WARNING.bolder(), "►"), notice, canvas.width()));
            shown = new ArrayList<>(shown.subList(0, Math.min(shown.size(), canvas.height())));
        }
        for (int line = lines.size() - 1; line >= 0 && shown.size() < canvas.height(); line--) {
            Text message =
                    line < seen ? Text.styled(Style.MUTED, lines.get(line).plain()) : lines.get(line);
            shown.addAll(0, message.wrap(canvas.width()));
        }
        canvas.write(shown.subList(Math.max(0, shown.size() - canvas.height()), shown.size()));
    }
}
