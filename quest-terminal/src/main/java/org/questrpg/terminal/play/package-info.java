/**
 * Reads what a player types during a game, in either play mode. Start from {@link
 * org.questrpg.terminal.play.Interpreter}.
 */
@NullMarked
package org.questrpg.terminal.play;

import org.jspecify.annotations.NullMarked;
