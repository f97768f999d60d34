package org.questrpg.core.authoring;

import org.questrpg.core.Match;
import org.questrpg.core.State;
import org.questrpg.core.Turn;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.internal.LiveTurn;

/**
 * Lets a game's own bots read its state in place, where building a view for each choice would cost more than the rules.
 * The caller names the state's very class, so a game that keeps that class to its package keeps other bots out. The
 * state must only be read, and a fair bot reads nothing that the view hides.
 */
public final class OwnState {
    private OwnState() {}

    /** The state that a bot is choosing in. */
    public static <T extends State<?, ?>> T of(Turn<?, ?> turn, Class<T> type) {
        return of(((LiveTurn<?, ?>) turn).match(), type);
    }

    /** The state of a match. */
    public static <T extends State<?, ?>> T of(Match<?, ?> match, Class<T> type) {
        State<?, ?> state = Engine.of(match).state();
        if (state.getClass() != type) {
            throw new IllegalArgumentException("the match's state is not a " + type.getName());
        }
        return type.cast(state);
    }
}
