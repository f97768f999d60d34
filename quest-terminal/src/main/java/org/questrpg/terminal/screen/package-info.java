/**
 * The full-screen mode, which knows a game only by its scenes, lines and fields. Start from
 * {@link org.questrpg.terminal.screen.FullScreen}.
 */
@NullMarked
package org.questrpg.terminal.screen;

import org.jspecify.annotations.NullMarked;
