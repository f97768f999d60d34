package org.questrpg.content.play;

import java.util.Map;

/**
 * All that starts a game, but for the seed.
 *
 * @param setup the heroes or the players, and the game's settings
 * @param bots the name of the bot in each seat that has one
 */
public record Lineup<S>(S setup, Map<Integer, String> bots) {
    /** A lineup in which people play every seat. */
    public static <S> Lineup<S> of(S setup) {
        return new Lineup<>(setup, Map.of());
    }
}
