package org.questrpg.core;

/**
 * Follows one game in the lab, and writes the game's own measures on a {@link Scorecard}. It may read the state that
 * made it, but not change it.
 *
 * @param <A> the game's actions
 */
public interface Meter<A extends Action> {
    /** A bot has chosen this action, and the state is still as the bot saw it. */
    default void chosen(A action) {}

    /** An action is complete, and this was one of its {@linkplain Stage#headline headlines}. */
    default void headline(Event event) {}

    /** The game is over, or has been cut off. */
    default void finish() {}
}
