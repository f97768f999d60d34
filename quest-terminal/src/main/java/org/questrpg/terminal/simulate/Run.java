package org.questrpg.terminal.simulate;

import org.questrpg.core.lab.Findings;
import org.questrpg.core.lab.Tally;

/** A trial that has been played, and how long that took. */
record Run(Trial trial, Batch batch, Tally tally, Findings findings, long nanos) {
    long actionsPerSecond() {
        return Math.round(tally.actions() * 1e9 / Math.max(1, nanos));
    }

    /** Whether the seats play against each other, so that it matters which of them wins. */
    boolean isContest() {
        return trial.bots().size() > 1;
    }
}
