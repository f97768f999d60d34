/**
 * The Quest on the full screen. {@link org.questrpg.cli.quest.screen.QuestScreens} is the way in; each screen is a pure
 * function of a view, a cursor and a size.
 */
@NullMarked
package org.questrpg.cli.quest.screen;

import org.jspecify.annotations.NullMarked;
