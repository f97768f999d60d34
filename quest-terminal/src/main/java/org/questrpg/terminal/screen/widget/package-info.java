/**
 * The parts that screens are built from, which know nothing of any game. Start from {@link
 * org.questrpg.terminal.screen.widget.Menu}.
 */
@NullMarked
package org.questrpg.terminal.screen.widget;

import org.jspecify.annotations.NullMarked;
