package org.questrpg.modes.tycoon;

import java.util.Locale;

/** What stands on a land (T3). */
public enum LandSize {
    /** Nobody owns it. */
    WILD(0),
    /** It is worth its price. */
    CAMP(1),
    /** It is worth twice its price. */
    TOWER(2),
    /** It is worth four times its price, and no rival may pass it. */
    CASTLE(4);

    final int prices;

    LandSize(int prices) {
        this.prices = prices;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean canChangeBy(int steps) {
        return ordinal() + steps >= CAMP.ordinal() && ordinal() + steps <= CASTLE.ordinal();
    }
}
