/**
 * The full-screen mode, as far as both games share it. {@link org.questrpg.terminal.screen.FullScreen} runs it, and a
 * game supplies {@link org.questrpg.terminal.screen.Screens}.
 */
@NullMarked
package org.questrpg.terminal.screen;

import org.jspecify.annotations.NullMarked;
