package org.questrpg.core;

import java.util.List;

/**
 * How a match ended.
 *
 * @param ending the rule that ended it
 * @param winners the winning seats, counted from 0; several when they share the win
 */
public record Outcome(Ending ending, List<Integer> winners) {
    /** Copies the winners. */
    public Outcome {
        winners = List.copyOf(winners);
    }

    /** The ways in which a match ends. */
    public enum Ending {
        /** The game's goal was reached. */
        GOAL_REACHED,
        /** Everybody else is out. */
        LAST_STANDING,
        /** The players agreed to stop. */
        AGREED,
        /** The last round was played. */
        ROUND_LIMIT,
        /** The game beat its players, and nobody wins. Neither classic game ends so. */
        DEFEATED
    }
}
