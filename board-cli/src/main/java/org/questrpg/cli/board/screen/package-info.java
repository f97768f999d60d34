/**
 * Monopoly RPG on the full screen. {@link org.questrpg.cli.board.screen.BoardScreens} is the way in; each screen is a
 * pure function of a view, a cursor and a size.
 */
@NullMarked
package org.questrpg.cli.board.screen;

import org.jspecify.annotations.NullMarked;
