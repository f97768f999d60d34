/** What every part of a command is given: the game, the streams, and the flags. Start from {@link Program}. */
@NullMarked
package org.questrpg.terminal.program;

import org.jspecify.annotations.NullMarked;
