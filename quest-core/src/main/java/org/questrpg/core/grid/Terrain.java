package org.questrpg.core.grid;

import org.questrpg.core.text.Names;

/** What a tile of the map is. */
public enum Terrain {
    /** Nobody can enter it. */
    BLOCKED('#'),
    /** Heroes can trade here, and no monster comes. */
    MARKET('M'),
    /** A step onto it may start a fight. */
    COMMON('.');

    private final char symbol;

    Terrain(char symbol) {
        this.symbol = symbol;
    }

    /** The character that stands for it in the rows of a map. */
    public char symbol() {
        return symbol;
    }

    static Terrain of(char symbol) {
        for (Terrain terrain : values()) {
            if (terrain.symbol == symbol) {
                return terrain;
            }
        }
        throw new IllegalArgumentException("a tile is #, M or a full stop; found " + Names.quote("" + symbol));
    }
}
