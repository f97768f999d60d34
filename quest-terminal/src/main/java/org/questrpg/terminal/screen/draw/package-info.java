/** Draws any game's scene on a canvas. Start from {@link org.questrpg.terminal.screen.draw.SceneDrawing}. */
@NullMarked
package org.questrpg.terminal.screen.draw;

import org.jspecify.annotations.NullMarked;
