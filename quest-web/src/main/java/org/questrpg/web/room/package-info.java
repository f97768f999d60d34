/**
 * Rooms: who sits where, the match that they play, and the files that hold both. Start from {@link
 * org.questrpg.web.room.Rooms}. Nothing here knows HTTP.
 */
@NullMarked
package org.questrpg.web.room;

import org.jspecify.annotations.NullMarked;
