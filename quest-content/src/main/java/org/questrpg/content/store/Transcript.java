package org.questrpg.content.store;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.History;
import org.questrpg.core.bot.Session;
import org.questrpg.core.internal.Engine;

/**
 * A copy of a game that is kept up to date by the thread that plays it, so that another can save it at any moment and
 * never sees half an action.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
final class Transcript<A extends Action, V> {
    private final SavedGame<A, V> first;
    private final List<String> actions;
    private final List<String> hashes;
    private Position position;

    /** Starts from a game as it is. */
    Transcript(SavedGame<A, V> first) {
        this.first = first;
        this.actions = new ArrayList<>(first.history().actions());
        this.hashes = new ArrayList<>(first.history().hashes());
        this.position = first.position();
    }

    /** Copies what the session has done since the last call. Call it on the session's thread. */
    synchronized void catchUp(Session<A, V> session) {
        Engine<A, V> engine = Engine.of(session.match());
        hashes.addAll(engine.hashesSince(actions.size()));
        actions.addAll(engine.actionsSince(actions.size()));
        position = Position.of(session);
    }

    /** The game as it was at the last {@link #catchUp}. */
    synchronized SavedGame<A, V> latest() {
        return first.at(new History(actions, hashes), position);
    }
}
