package org.questrpg.core.authoring;

/** Arithmetic on money, HP and the like, which stops at a ceiling where it would otherwise wrap around. */
public final class Amounts {
    /** Low enough for JavaScript to hold exactly, and for the formulas to multiply by a few thousand. */
    public static final long MAX = 1_000_000_000_000_000L;

    private Amounts() {}

    /** Adds two amounts that are each within the ceiling. */
    public static long add(long first, long second) {
        return Math.min(MAX, first + second);
    }

    /** A percentage, of at most a few thousand, of an amount; rounded down. */
    public static long percent(long amount, int percent) {
        return amount * percent / 100;
    }

    /** An amount grown by a percentage of itself. */
    public static long grow(long amount, int percent) {
        return add(amount, percent(amount, percent));
    }
}
