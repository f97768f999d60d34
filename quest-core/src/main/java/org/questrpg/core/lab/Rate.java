package org.questrpg.core.lab;

/**
 * How often something happened, with Wilson's 95% confidence interval for its chance.
 *
 * @param count the times that it happened
 * @param of the times that it could have
 * @param trials how many independent trials those are worth: fewer, where they come in streaks
 */
public record Rate(long count, long of, double trials) {
    static final double Z = 1.959964;

    /** A rate over independent occasions. */
    public Rate(long count, long of) {
        this(count, of, (double) of);
    }

    /** The share, from 0 to 1; 0 if there was no occasion. */
    public double share() {
        return of == 0 ? 0 : (double) count / of;
    }

    /** The interval's lower end. */
    public double low() {
        return count == 0 ? 0 : bound(-1);
    }

    /** The interval's upper end. */
    public double high() {
        return count == of ? 1 : bound(1);
    }

    private double bound(int side) {
        double hits = share() * trials;
        double spread = Z * Math.sqrt(hits * (1 - share()) + Z * Z / 4);
        return (hits + Z * Z / 2 + side * spread) / (trials + Z * Z);
    }
}
