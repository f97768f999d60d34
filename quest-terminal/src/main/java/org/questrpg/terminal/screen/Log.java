package org.questrpg.terminal.screen;

import com.google.common.collect.Iterators;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.store.Replay;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.widget.Dialogs;

/** The latest messages of a game: the weightier ones under the scene, and all of them on request. */
final class Log {
    private static final int KEPT = 1000;
    private static final int ACTIONS_RETOLD = 100;

    private final Deque<Entry> entries = new ArrayDeque<>();
    private int action;
    private Text notice = Text.EMPTY;

    private record Entry(Text text, boolean underScene, int action) {}

    /** Adds a line. Of a stretch of play that is summed up, only the milestones come under the scene. */
    void add(Line line, boolean summedUp) {
        if (entries.size() == KEPT) {
            entries.removeFirst();
        }
        Line.Weight least = summedUp ? Line.Weight.MILESTONE : Line.Weight.NORMAL;
        entries.add(new Entry(line.text(), line.weight().compareTo(least) >= 0, action));
    }

    void add(List<Line> lines) {
        lines.forEach(line -> add(line, false));
    }

    /** Fills it afresh with what led up to a position, and gives the presentation that has followed the replay there. */
    <A extends Action, V> Presentation<A, V> retell(GameModule<?, ?, A, V> module, Replay<A, V> replay, int position) {
        entries.clear();
        replay.seek(Math.max(0, position - ACTIONS_RETOLD));
        Presentation<A, V> presentation = module.present(replay.match());
        presentation.scene();
        add(replay.position() == 0 ? presentation.opening() : List.of());
        for (int left = position - replay.position(); left > 0; left--) {
            markSeen();
            replay.forward().ifPresent(step -> step.events().forEach(event -> add(presentation.tell(event))));
        }
        return presentation;
    }

    /** Fades what is there now. */
    void markSeen() {
        action++;
    }

    /** Shows an answer to the last key, which is not kept. */
    void notice(Text answer) {
        notice = answer;
    }

    /** Draws as many of the latest as fit. */
    void draw(Canvas canvas) {
        List<Text> shown = new ArrayList<>();
        if (!notice.isEmpty()) {
            Blocks.labelled(Text.styled(Style.WARNING.bolder(), "►"), notice, canvas.width()).stream()
                    .limit(canvas.height())
                    .forEach(shown::add);
        }
        Iterator<Entry> older = Iterators.filter(entries.descendingIterator(), Entry::underScene);
        while (older.hasNext() && shown.size() < canvas.height()) {
            Entry entry = older.next();
            Text text = entry.action() < action
                    ? Text.styled(Style.MUTED, entry.text().plain())
                    : entry.text();
            shown.addAll(0, text.wrap(canvas.width()));
        }
        canvas.write(shown.subList(Math.max(0, shown.size() - canvas.height()), shown.size()));
    }

    /** Opens all of it if that is the key's meaning, and says whether it was. */
    boolean opensFor(Key key, Dialogs dialogs) {
        boolean asked = key.is('l') || key.is(Key.Kind.PAGE_UP);
        if (asked) {
            List<Text> lines = entries.stream().map(Entry::text).toList();
            dialogs.readBack("Messages", lines.isEmpty() ? List.of(Text.of("Nothing has happened yet.")) : lines);
        }
        return asked;
    }
}
