package org.questrpg.web.http;

import java.time.Duration;

/** Allows a steady rate with bursts, and never waits. */
final class Allowance {
    private final long intervalNanos;
    private final long burstNanos;
    /** When all that has been taken will have been earned. */
    private long settledNanos = System.nanoTime();

    /** Allows so many in a period, all at once if need be. */
    Allowance(int count, Duration period) {
        burstNanos = period.toNanos();
        intervalNanos = burstNanos / count;
    }

    synchronized boolean take() {
        long now = System.nanoTime();
        long debt = Math.max(0, settledNanos - now) + intervalNanos;
        if (debt > burstNanos) {
            return false;
        }
        settledNanos = now + debt;
        return true;
    }
}
