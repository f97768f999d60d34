package org.questrpg.core;

import java.util.function.BooleanSupplier;

/**
 * An {@link Errand} under way in one match.
 *
 * @param bot chooses the seat's actions
 * @param done whether the errand is over; ask after every action
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public record Autopilot<A extends Action, V>(Bot<A, V> bot, BooleanSupplier done) {}
