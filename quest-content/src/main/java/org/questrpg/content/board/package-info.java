/** Monopoly RPG as frontends see it. Start from {@link org.questrpg.content.board.BoardModule}. */
@NullMarked
package org.questrpg.content.board;

import org.jspecify.annotations.NullMarked;
