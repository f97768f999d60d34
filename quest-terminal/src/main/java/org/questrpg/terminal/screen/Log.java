package org.questrpg.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Text;
import org.questrpg.core.Event;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.screen.widget.Dialogs;
import org.questrpg.terminal.wording.Narrator;

/** Keeps the latest messages of a game. */
final class Log {
    private static final int KEPT = 1000;

    private final Narrator narrator;
    private final Screens<?, ?, ?> screens;
    private final List<Text> lines = new ArrayList<>();
    private int seen;
    private Text notice = Text.EMPTY;

    Log(Frontend<?, ?, ?> frontend) {
        this.narrator = frontend.narrator();
        this.screens = frontend.screens();
    }

    void tell(Event event) {
        if (screens.logs(event)) {
            narrator.tell(event).ifPresent(this::add);
        }
    }

    void add(Text line) {
        if (lines.size() == 2 * KEPT) {
            lines.subList(0, KEPT).clear();
            seen = Math.max(0, seen - KEPT);
        }
        lines.add(line);
    }

    void markSeen() {
        seen = lines.size();
    }

    void clear() {
        lines.clear();
        seen = 0;
    }

    void notice(Text answer) {
        notice = answer;
    }

    Messages messages() {
        return new Messages(List.copyOf(lines), seen, notice);
    }

    void open(Dialogs dialogs) {
        dialogs.readBack("Messages", lines.isEmpty() ? List.of(Text.of("Nothing has happened yet.")) : lines);
    }
}
