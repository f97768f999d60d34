package org.questrpg.cli.board;

import com.google.common.primitives.Ints;

/** Where a tile is drawn on the square, counted in tiles. The ring runs clockwise from START at the top left. */
public record Spot(int row, int column) {
    /** The tiles along a side. */
    public static final int SIDE = 9;

    /** The last row, and the last column. */
    public static final int LAST = SIDE - 1;

    /** The spot of a position on the ring. */
    public static Spot of(int position) {
        return new Spot(
                Ints.constrainToRange(Math.min(position - LAST, 4 * LAST - position), 0, LAST),
                Ints.constrainToRange(Math.min(position, 3 * LAST - position), 0, LAST));
    }

    /** Its position on the ring. */
    int position() {
        return row == 0 || column == LAST ? row + column : 4 * LAST - row - column;
    }
}
