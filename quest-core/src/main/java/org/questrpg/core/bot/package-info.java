/**
 * Bots that play any game, from {@link org.questrpg.core.bot.Bots}, and the {@link org.questrpg.core.bot.Session} that
 * seats bots and people at a match.
 */
@NullMarked
package org.questrpg.core.bot;

import org.jspecify.annotations.NullMarked;
