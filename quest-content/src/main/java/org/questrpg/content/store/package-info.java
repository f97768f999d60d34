/**
 * Keeps games in files, for those who write a frontend. Start from {@link org.questrpg.content.store.GameStore} for one
 * player's saves, and from {@link org.questrpg.content.store.Journal} for a server that stores every action.
 */
@NullMarked
package org.questrpg.content.store;

import org.jspecify.annotations.NullMarked;
