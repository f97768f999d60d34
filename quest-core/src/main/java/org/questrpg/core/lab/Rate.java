package org.questrpg.core.lab;

/**
 * How often something happened, with Wilson's 95% confidence interval for its chance.
 *
 * @param count the times that it happened
 * @param of the times that it could have
 */
public record Rate(long count, long of) {
    private static final double Z = 1.959964;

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
        double spread = Z * Math.sqrt(count * (1 - share()) + Z * Z / 4);
        return (count + Z * Z / 2 + side * spread) / (of + Z * Z);
    }
}
