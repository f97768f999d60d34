package org.questrpg.core;

/**
 * Chooses actions. A bot keeps no state, so one instance can play any number of seats and matches at once, and a saved
 * match goes on exactly as it would have.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
@FunctionalInterface
public interface Bot<A extends Action, V> {
    /** Picks one of the turn's legal actions. */
    A choose(Turn<A, V> turn);
}
