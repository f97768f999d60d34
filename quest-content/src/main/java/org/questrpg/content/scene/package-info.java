/**
 * How a game describes itself to every frontend. Start from {@link org.questrpg.content.scene.Presentation}, which turns
 * events into {@link org.questrpg.content.scene.Line lines} and the view into a {@link org.questrpg.content.scene.Scene}.
 *
 * <p>Make these records with their builders and factories, since a later release may add components.
 */
@NullMarked
package org.questrpg.content.scene;

import org.jspecify.annotations.NullMarked;
