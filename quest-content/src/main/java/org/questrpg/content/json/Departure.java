package org.questrpg.content.json;

import org.questrpg.core.Match;
import org.questrpg.core.Outcome;

/** How play stopped, as the {@code end} message and a script's {@code expect outcome} name it. */
public enum Departure {
    /** The game reached its end with a winner, by a vote too. */
    WON,
    /** The player left with {@code quit}. */
    QUIT,
    /** The input ran out, or a script was stopped. */
    UNFINISHED,
    /** The game beat its players. */
    LOST;

    /** How things stand for a match that nobody has quit. */
    public static Departure of(Match<?, ?> match) {
        return match.outcome()
                .map(outcome -> outcome.ending() == Outcome.Ending.DEFEATED ? LOST : WON)
                .orElse(UNFINISHED);
    }
}
