package org.questrpg.content.scene;

import java.util.Optional;

/**
 * What a finished game is worth, in a game that one player plays again and again. Frontends keep the best ten, and
 * start another with one key.
 *
 * @param points more is better
 * @param summary a few words for the list: "tier 2, lost in region 3"
 * @param share a line for friends to compare, or empty
 * @param next a harder game to offer
 */
public record Score(long points, String summary, String share, Optional<Next> next) {
    /** The same setup with another value for the {@link Field.Count} that has this key. */
    public record Next(String label, String key, int value) {}
}
