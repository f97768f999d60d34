package org.questrpg.terminal.screen;

/** Where a player goes on leaving a game. */
enum Exit {
    TITLE,
    /** To another game like this one. */
    AGAIN,
    /** To the harder game that this one's score offers. */
    NEXT,
    QUIT
}
