package org.questrpg.core.lab;

import java.util.List;
import org.questrpg.core.Metric;

/**
 * What a {@link Metric} came to over some games.
 *
 * @param id the metric's name, in lower case with hyphens
 * @param title what to show
 * @param isShare whether the values are shares from 0 to 1, and not means
 * @param rows at least one
 */
public record Measurement(String id, String title, boolean isShare, List<Row> rows) {
    /** Copies the rows. */
    public Measurement {
        rows = List.copyOf(rows);
    }

    /**
     * One value, with its 95% confidence interval.
     *
     * @param label empty if the metric has no rows
     * @param total the times that it happened, or the sum of the values
     * @param of the times that it could have, or the number of values
     */
    public record Row(String label, long total, long of, double low, double high) {
        /** The share or the mean; 0 if there was no occasion. */
        public double value() {
            return of == 0 ? 0 : (double) total / of;
        }
    }
}
