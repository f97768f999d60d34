package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Locale;

/** A way to step. Row 0 is at the top. */
enum Heading {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    static final List<Heading> ALL = List.of(values());

    final int rows;
    final int columns;

    Heading(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
