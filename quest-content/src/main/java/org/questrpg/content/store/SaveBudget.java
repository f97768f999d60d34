package org.questrpg.content.store;

import java.nio.charset.StandardCharsets;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.core.internal.Engine;

/**
 * Tells, action by action, whether a game still fits in a save. Writing a save out to measure it is slow, so that is done
 * only when the actions since the last measure might have used up the room that it found.
 */
final class SaveBudget<A extends Action, V> {
    /** Kept free for a state that grows between two measures, and for what encryption adds. */
    private static final int RESERVE = 64 << 10;

    /** An action's indentation, quotes, comma and line break, and its share of a hash. */
    private static final int BYTES_AROUND_ACTION = 9;

    private final SaveFormat<A, V> format;
    private final Transcript<A, V> transcript;
    private long room;
    private int step;

    SaveBudget(SaveFormat<A, V> format, Transcript<A, V> transcript, int step) {
        this.format = format;
        this.transcript = transcript;
        this.step = step;
        this.room = step == 0 ? RESERVE : 0; // A new game is in no danger for a long while.
    }

    /** Whether there is room for what a session has played since the last call, which the transcript has yet to copy. */
    boolean takes(Session<A, V> session) {
        long needed = Engine.of(session.match()).actionsSince(step).stream()
                .mapToLong(action -> action.getBytes(StandardCharsets.UTF_8).length + BYTES_AROUND_ACTION)
                .sum();
        if (needed > room) {
            room = measure();
        }
        if (needed > room || session.match().step() > Limits.MAX_ACTIONS) {
            return false;
        }
        room -= needed;
        step = session.match().step();
        return true;
    }

    /** How many actions it has taken. */
    int step() {
        return step;
    }

    private long measure() {
        try {
            return (long) Limits.MAX_BYTES - RESERVE - format.encode(transcript.latest()).length;
        } catch (SaveException tooLarge) {
            return 0;
        }
    }
}
