package org.questrpg.terminal.store;

import java.nio.file.Path;
import java.time.Instant;

/**
 * A game that saved itself and can be continued.
 *
 * @param file where it is kept
 * @param played when it was last played
 * @param encrypted whether it takes a passphrase to open
 * @param summary a few words by which its player knows it
 */
public record Unfinished(Path file, Instant played, boolean encrypted, String summary) {}
