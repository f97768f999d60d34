package org.questrpg.content.store;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.questrpg.content.text.Figures;

/**
 * A game that saved itself and can be continued.
 *
 * @param file where it is kept
 * @param played when it was last played
 * @param encrypted whether it takes a key to open
 * @param summary a few words by which its player knows it
 * @param damage if only the game's start can be recovered, a sentence that says what is missing
 */
public record UnfinishedGame(Path file, Instant played, boolean encrypted, String summary, Optional<String> damage) {
    /** How long ago it was played, in the largest unit: "3 days ago". */
    public String age() {
        Duration age = Duration.between(played, Instant.now());
        if (age.toDays() > 0) {
            return Figures.count(age.toDays(), "day") + " ago";
        } else if (age.toHours() > 0) {
            return Figures.count(age.toHours(), "hour") + " ago";
        }
        return age.toMinutes() > 0 ? Figures.count(age.toMinutes(), "minute") + " ago" : "just now";
    }
}
