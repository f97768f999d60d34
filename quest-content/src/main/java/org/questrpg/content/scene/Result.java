package org.questrpg.content.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Who;

/**
 * How a game ended.
 *
 * @param title such as "Ann wins!"
 * @param cause why it ended so
 * @param won whether anybody has won
 * @param ranking the best first; each has a sheet in the scene
 * @param totals figures of the whole game
 * @param chart how the race went
 */
public record Result(
        String title, String cause, boolean won, List<Rank> ranking, List<Figure> totals, Optional<Chart> chart) {

    /** A result with no chart. */
    public Result(String title, String cause, boolean won, List<Rank> ranking, List<Figure> totals) {
        this(title, cause, won, ranking, totals, Optional.empty());
    }

    /** The same with a chart. */
    public Result with(Chart drawn) {
        return new Result(title, cause, won, ranking, totals, Optional.of(drawn));
    }

    /** The place of one among all, from 1, where the greatest is the best. Equals share a place. */
    public static <T> int place(T one, List<T> all, Comparator<T> merit) {
        return 1
                + (int) all.stream()
                        .filter(other -> merit.compare(other, one) > 0)
                        .count();
    }

    /**
     * How one player or hero did.
     *
     * @param place from 1; equals share one
     * @param figures with the same names for everybody, so that they make a table
     * @param note such as "out in round 9", or empty
     */
    public record Rank(int place, Who who, List<Figure> figures, String note) {}
}
