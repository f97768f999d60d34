package org.questrpg.benchmarks.load;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;

/** Collects durations from any thread. */
final class Timings {
    private final List<Double> millis = new ArrayList<>();

    synchronized void recordSince(long startNanos) {
        millis.add((System.nanoTime() - startNanos) / 1e6);
    }

    /** Sums up what has been recorded since the last call. */
    synchronized Summary take() {
        Summary summary = new Summary(millis.size(), percentile(50), percentile(99), percentile(100));
        millis.clear();
        return summary;
    }

    private double percentile(int index) {
        return Quantiles.percentiles().index(index).compute(millis);
    }

    /** The times are in milliseconds. */
    record Summary(int count, double p50, double p99, double max) {}
}
