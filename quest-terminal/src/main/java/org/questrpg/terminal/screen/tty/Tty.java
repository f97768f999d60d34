package org.questrpg.terminal.screen.tty;

import java.util.Optional;

/** A keyboard and a grid of characters: the real terminal, or a test's. */
public interface Tty {
    /** A blank canvas as large as the window is now. */
    Canvas blank();

    /** Replaces what is shown. */
    void show(Canvas canvas);

    /** The next key, or empty if none comes in time. */
    Optional<Key> read(long millis);

    /** A clock that never goes back. */
    long millis();
}
