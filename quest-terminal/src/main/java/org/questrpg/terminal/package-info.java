/**
 * What every command is given, and what a game supplies to be played in a terminal. Start from {@link
 * org.questrpg.terminal.Frontend} and {@link org.questrpg.terminal.Program}.
 */
@NullMarked
package org.questrpg.terminal;

import org.jspecify.annotations.NullMarked;
