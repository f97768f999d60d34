/**
 * The engine's contract: a {@link org.questrpg.core.Game} starts a {@link org.questrpg.core.Match}, which takes actions
 * and gives back views and events. To write a game of your own, implement {@link org.questrpg.core.State}.
 *
 * <p>A later release may add actions, events, enum constants, settings and record components, so give every switch a
 * default and use no record patterns. Only the engine constructs the built-in games' events and views; the
 * constructors of all other records stay.
 */
@NullMarked
package org.questrpg.core;

import org.jspecify.annotations.NullMarked;
