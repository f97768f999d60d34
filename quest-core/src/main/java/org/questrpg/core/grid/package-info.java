/**
 * The Quest: a party RPG on a grid. Start from {@link org.questrpg.core.grid.QuestGame}; numbers such as Q21 in
 * comments are those of the rule book.
 */
@NullMarked
package org.questrpg.core.grid;

import org.jspecify.annotations.NullMarked;
