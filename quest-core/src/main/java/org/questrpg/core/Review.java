package org.questrpg.core;

import java.util.List;
import java.util.Optional;

/**
 * What a game can tell about its content from the figures alone, without playing.
 *
 * @param warnings sentences about content that is valid but spoils the game; their wording may change between releases
 * @param wares everything on sale that a player might want
 */
public record Review(List<String> warnings, List<Ware> wares) {
    /** Copies the lists. */
    public Review {
        warnings = List.copyOf(warnings);
        wares = List.copyOf(wares);
    }

    /**
     * Something on sale.
     *
     * @param item what is sold
     * @param outclassedBy another item that is better in some way and worse in none, its price included
     * @param outOfReach whether a game with this setup ends before anybody may buy it
     */
    public record Ware(Entry item, Optional<Entry> outclassedBy, boolean outOfReach) {
        /** Something that is within reach. */
        public Ware(Entry item, Optional<Entry> outclassedBy) {
            this(item, outclassedBy, false);
        }
    }
}
