package org.questrpg.content.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * A game that saved itself and can be continued.
 *
 * @param file where it is kept
 * @param played when it was last played
 * @param encrypted whether it takes a key to open
 * @param summary a few words by which its player knows it
 * @param damage if only the game's start can be recovered, a sentence that says what is missing
 */
public record UnfinishedGame(Path file, Instant played, boolean encrypted, String summary, Optional<String> damage) {}
