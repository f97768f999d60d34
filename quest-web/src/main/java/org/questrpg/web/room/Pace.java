package org.questrpg.web.room;

import java.time.Duration;

/** How long a bot waits before it acts, so that people can follow. */
enum Pace {
    SLOW(1200),
    NORMAL(600),
    FAST(40);

    private final int millis;

    Pace(int millis) {
        this.millis = millis;
    }

    /** Errands and the blows of a fight are brief: they go four times as fast. */
    Duration pause(boolean brief) {
        return Duration.ofMillis(brief ? millis / 4 : millis);
    }

    /** A paced errand costs its client a message a move, and those must stay within its allowance. */
    Duration pacedPause() {
        return Duration.ofMillis(Math.max(millis / 4, FAST.millis));
    }
}
