/**
 * Puts events and views into words, for line mode, the full screen and replays alike. A game extends {@link
 * org.questrpg.terminal.wording.Narrator} and implements {@link org.questrpg.terminal.wording.Panels}.
 */
@NullMarked
package org.questrpg.terminal.wording;

import org.jspecify.annotations.NullMarked;
