/**
 * The terminal as a keyboard and a grid of characters. Screens draw on a {@link
 * org.questrpg.terminal.screen.tty.Canvas} and wait at a {@link org.questrpg.terminal.screen.tty.Window}.
 */
@NullMarked
package org.questrpg.terminal.screen.tty;

import org.jspecify.annotations.NullMarked;
