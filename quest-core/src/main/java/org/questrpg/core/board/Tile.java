package org.questrpg.core.board;

/** What a tile of the ring is (B1). */
public enum Tile {
    /** Passing or landing here gives a level. */
    START('S', 1, 0),
    /** A place to trade. */
    SHOP('$', 2, 0),
    /** Gives gold or an item. */
    CHEST('C', 1, 0),
    /** A place to rest: use items or change weapon. */
    EMPTY('E', 4, 0),
    /** One monster. */
    SIN_M('1', 12, 1),
    /** Two monsters. */
    DUO_M('2', 8, 2),
    /** Three monsters. */
    TRI_M('3', 4, 3);

    private final char symbol;
    private final int monsters;
    final int count;

    Tile(char symbol, int count, int monsters) {
        this.symbol = symbol;
        this.count = count;
        this.monsters = monsters;
    }

    /** The character that stands for it in a written layout. */
    public char symbol() {
        return symbol;
    }

    /** How many monsters wait here. */
    public int monsters() {
        return monsters;
    }
}
