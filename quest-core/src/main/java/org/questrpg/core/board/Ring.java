package org.questrpg.core.board;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.text.Names;

/** The 32 tiles, from START (B1, B2). It never changes. */
public final class Ring {
    /** How many tiles there are. */
    public static final int SIZE = 32;

    private static final Tile[] KINDS = Tile.values();

    private final Tile[] tiles;

    private Ring(Tile[] tiles) {
        this.tiles = tiles;
    }

    /** What is wrong with a written layout, if anything. */
    public static Optional<String> problem(String symbols) {
        if (symbols.length() != SIZE || symbols.charAt(0) != Tile.START.symbol()) {
            return Optional.of("expected " + SIZE + " tiles that begin with S, such as "
                    + BoardRules.DEFAULTS.classicLayout() + "; found " + Names.quote(symbols));
        }
        for (Tile kind : KINDS) {
            int count = CharMatcher.is(kind.symbol()).countIn(symbols);
            if (count != kind.count) {
                return Optional.of("expected " + kind.count + " of the tile " + kind.symbol() + ", found " + count);
            }
        }
        return Optional.empty();
    }

    /** Reads a layout that has no {@link #problem}. */
    public static Ring parse(String symbols) {
        Tile[] tiles = new Tile[SIZE];
        for (Tile kind : KINDS) {
            for (int at = symbols.indexOf(kind.symbol()); at >= 0; at = symbols.indexOf(kind.symbol(), at + 1)) {
                tiles[at] = kind;
            }
        }
        return new Ring(tiles);
    }

    /** Shuffles every tile but START. It begins from sorted tiles, so that no catalog's layout affects the result. */
    public static Ring shuffled(Dice dice) {
        Tile[] tiles = new Tile[SIZE];
        int laid = 0;
        for (Tile kind : KINDS) {
            Arrays.fill(tiles, laid, laid + kind.count, kind);
            laid += kind.count;
        }
        for (int last = SIZE - 1; last > 1; last--) {
            Collections.swap(Arrays.asList(tiles), last, 1 + dice.index(Purpose.LAYOUT, last));
        }
        return new Ring(tiles);
    }

    /** The tile at a position, counted from START as 0. */
    public Tile at(int position) {
        return tiles[position];
    }

    /** Every tile, from START. */
    public List<Tile> tiles() {
        return List.of(tiles);
    }

    /** The layout as it is written. */
    public String symbols() {
        StringBuilder symbols = new StringBuilder();
        for (Tile tile : tiles) {
            symbols.append(tile.symbol());
        }
        return symbols.toString();
    }
}
