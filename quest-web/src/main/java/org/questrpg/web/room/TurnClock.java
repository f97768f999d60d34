package org.questrpg.web.room;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Times the move that a room is waiting for. */
final class TurnClock {
    private final Alarm alarm;
    private final Alarm.Task whenOut;
    private Optional<Move> timed = Optional.empty();
    private Optional<Instant> deadline = Optional.empty();
    /** Counts the changes, so that an alarm can tell that its move is no longer waited for. */
    private int changes;

    TurnClock(Alarm alarm, Alarm.Task whenOut) {
        this.alarm = alarm;
        this.whenOut = whenOut;
    }

    /** Times this move, or none, and says when it runs out. A move that is being timed already keeps its deadline. */
    Optional<Instant> time(Optional<Move> move) {
        if (!move.equals(timed)) {
            timed = move;
            deadline = move.map(next -> Instant.now().plus(next.allowed()));
            int mine = ++changes;
            move.ifPresent(next -> alarm.after(next.allowed(), () -> {
                if (changes == mine) {
                    whenOut.run();
                }
            }));
        }
        return deadline;
    }

    record Move(int step, Duration allowed) {}
}
