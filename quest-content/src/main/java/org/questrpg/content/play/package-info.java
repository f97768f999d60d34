/**
 * Plays any game in words. Start from {@link org.questrpg.content.play.TextSession}, and from {@link
 * org.questrpg.content.play.SetupForm} for what is chosen before play.
 */
@NullMarked
package org.questrpg.content.play;

import org.jspecify.annotations.NullMarked;
