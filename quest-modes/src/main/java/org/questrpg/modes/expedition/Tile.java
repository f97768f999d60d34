package org.questrpg.modes.expedition;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What waits on a tile of a region's map. */
public enum Tile {
    /** Nothing, or nothing any more. */
    EMPTY('.'),
    /** Nobody can pass. */
    WALL('#'),
    /** A plain fight. */
    FIGHT('F'),
    /** A hard fight, for a relic. */
    ELITE('E'),
    /** A relic offer. */
    CHEST('T'),
    /** A few goods on sale. */
    MARKET('M'),
    /** The catalog's camp. */
    CAMP('C'),
    /** One of the catalog's events. */
    EVENT('?'),
    /** The fight that ends the region. */
    BOSS('B');

    private final char symbol;

    Tile(char symbol) {
        this.symbol = symbol;
    }

    /** What stands for it in the rows of a map. */
    public char symbol() {
        return symbol;
    }

    static Optional<Tile> of(char symbol) {
        return Arrays.stream(values()).filter(tile -> tile.symbol == symbol).findFirst();
    }

    boolean isFight() {
        return this == FIGHT || this == ELITE || this == BOSS;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
