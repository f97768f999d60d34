/**
 * Tycoon: a board game of land, tolls and battles for two to four players. Start from {@link
 * org.questrpg.modes.tycoon.TycoonModule}; numbers such as T4 in comments are those of the rule book.
 */
@NullMarked
package org.questrpg.modes.tycoon;

import org.jspecify.annotations.NullMarked;
