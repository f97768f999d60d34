package org.questrpg.core.progression;

/**
 * What each level costs: going up from level L takes {@code square * L * L + linear * L + base} experience, and at least
 * 1.
 *
 * @param base the part that every level costs
 * @param linear the part that grows with the level
 * @param square the part that grows with its square
 * @param topLevel the level that nobody passes
 */
public record LevelCurve(int base, int linear, int square, int topLevel) {
    /** The experience that it takes to go up from a level. */
    public long costFrom(int level) {
        return Math.max(1, ((long) square * level + linear) * level + base);
    }
}
