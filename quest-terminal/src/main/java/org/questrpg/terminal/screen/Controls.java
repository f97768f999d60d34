package org.questrpg.terminal.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.widget.KeyBar;
import org.questrpg.terminal.wording.Usage;

/**
 * One game's screen during play, and where its cursor is. A key is only a short way to type a command, so both play
 * modes apply the same actions.
 *
 * @param <V> the game's view
 */
public interface Controls<V> {
    /** Draws all but the key bar. */
    void draw(Canvas canvas, Moment<V> moment);

    /** The keys that work now, for the {@link KeyBar}. */
    List<String> hints(Moment<V> moment);

    /** Moves the cursor, or gives the command that a key stands for. */
    Optional<String> press(Key key, Moment<V> moment);

    /** Closes whatever is open, and says whether anything was. */
    default boolean back() {
        return false;
    }

    /** Places the cursor for the next choice. The moment has the events of the last action. */
    void prepare(Moment<V> moment);

    /** Whether an action has opened a choice that a key which is still held down was not meant for. */
    boolean interrupts(V before, V after);

    /** Whether no person has a turn to come. */
    default boolean onlyBotsAreLeft(Moment<V> moment) {
        return !moment.bots().isEmpty();
    }

    /** Commands that are rare and final, for the game's menu. */
    default List<Usage> waysOut(V view) {
        return List.of();
    }
}
