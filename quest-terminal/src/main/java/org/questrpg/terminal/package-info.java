/** Makes a command of any game. Start from {@link org.questrpg.terminal.Launcher}. */
@NullMarked
package org.questrpg.terminal;

import org.jspecify.annotations.NullMarked;
