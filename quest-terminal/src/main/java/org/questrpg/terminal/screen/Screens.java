package org.questrpg.terminal.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.screen.tty.Window;
import org.questrpg.terminal.wording.Usage;

/**
 * What one game adds to the full screen.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public interface Screens<S, A extends Action, V> {
    /** The game's name in large letters, for the title screen. */
    List<Text> banner();

    /** The game's own keys, for the help. */
    List<Usage> keys();

    /** Asks who plays. Empty if the player goes back. */
    Optional<Lineup<S>> setUp(Window window, Launch<S, A, V> launch);

    /** The controls for one match. */
    Controls<V> controls();

    /** Whether an event goes into the log, where there is little room for what the screen shows anyway. */
    default boolean logs(Event event) {
        return true;
    }

    /** How long the screen dwells on an event. */
    default Pace pace(Event event) {
        return Pace.of(event);
    }
}
