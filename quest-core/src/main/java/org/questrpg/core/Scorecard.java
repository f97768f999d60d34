package org.questrpg.core;

/**
 * Where a {@link Meter} writes. The lab adds up what is written over all its games, and works out the ranges. A metric
 * is always written in the same way: as a share, a mean or a split. Its rows, such as a region's name, are few.
 */
public interface Scorecard {
    /** One occasion on which something did or did not happen. */
    default void share(Metric metric, boolean happened) {
        share(metric, "", happened);
    }

    /** The same, for one row of the metric. */
    default void share(Metric metric, String row, boolean happened) {
        share(metric, row, happened ? 1 : 0, 1);
    }

    /** A part of a whole, such as the gold in a player's worth. The row may be empty. */
    void share(Metric metric, String row, long part, long whole);

    /** One value to take the mean of. */
    default void mean(Metric metric, long value) {
        mean(metric, "", value, 1);
    }

    /** The total of {@code count} values, such as a game's actions and its turns. The row may be empty. */
    void mean(Metric metric, String row, long total, long count);

    /** One occasion that falls to this row and no other, such as the use of a skill. The rows' shares add up to 1. */
    void split(Metric metric, String row);

    /** Says where a seat lost the game. If a meter never does, a lone seat's defeat is put down to its last fight. */
    void lost(String where);

    /** Says that a seat had something, for the win rates with and without. The lab sees heroes, buys and relics itself. */
    void had(int seat, Entry thing);

    /** The length of the finished game in rounds. */
    void rounds(int rounds);

    /** The fight that is about to end went on until the fighters were exhausted. */
    void exhausted();

    /** A hero fainted in a fight. */
    void fainted(Who hero);

    /** A player is out before having been round the board once. */
    void outInFirstLap();
}
