/**
 * Monopoly RPG: a board game with battles for two to four players. Start from
 * {@link org.questrpg.core.board.BoardGame}; numbers such as B16 in comments are those of the rule book.
 */
@NullMarked
package org.questrpg.core.board;

import org.jspecify.annotations.NullMarked;
