package org.questrpg.web.room;

/**
 * A line of the log that tells of the room and not of the game. It is stored, since no replay would bring it back.
 *
 * @param step how many actions came before it
 */
record Note(int step, String text) {}
