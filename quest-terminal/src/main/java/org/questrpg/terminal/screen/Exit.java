package org.questrpg.terminal.screen;

/** Where a player goes on leaving a game. */
enum Exit {
    TITLE,
    QUIT
}
