package org.questrpg.core.grid;

import java.util.Locale;

/** A way to step on the map. Row 0 is at the top. */
public enum Direction {
    /** To the row before. */
    UP(-1, 0),
    /** To the next row. */
    DOWN(1, 0),
    /** To the column before. */
    LEFT(0, -1),
    /** To the next column. */
    RIGHT(0, 1);

    final int rows;
    final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
