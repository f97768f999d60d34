package org.questrpg.terminal.screen;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.core.Event;

/**
 * All that a game's screen is drawn from.
 *
 * @param view the game after the last action or, while that is being acted out, before it
 * @param events the last action's events; while it is being acted out, those so far
 * @param frame how far into the last of those events the acting is, or {@link #SETTLED}
 * @param mode who is choosing
 * @param bots the name of the bot in each seat that has one
 * @param suggestion in a fight, the action that the cursor should start on
 * @param messages the log
 * @param <V> the game's view
 */
public record Moment<V>(
        V view,
        List<Event> events,
        int frame,
        Mode mode,
        Map<Integer, String> bots,
        Optional<String> suggestion,
        Messages messages) {
    /** The frame once an action has been acted out. */
    public static final int SETTLED = -1;

    /** Who is choosing. */
    public enum Mode {
        /** The player at the keyboard. */
        CHOOSING,
        /** A bot or a recording, slowly enough to follow. */
        WATCHING,
        /** A bot, too fast to follow: the screen should not change its layout from one action to the next. */
        HURRYING
    }

    /** A player's choice in a view, with nothing having happened yet. */
    public static <V> Moment<V> of(V view) {
        return new Moment<>(view, List.of(), SETTLED, Mode.CHOOSING, Map.of(), Optional.empty(), Messages.NONE);
    }

    /** Whether the last action is still being acted out. */
    public boolean isActing() {
        return frame != SETTLED;
    }

    /** Whether menus should show a cursor. */
    public boolean isChoosing() {
        return mode == Mode.CHOOSING && !isActing();
    }

    /** The last of the events that is of a class. */
    public <E extends Event> Optional<E> latest(Class<E> type) {
        return Lists.reverse(events).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
