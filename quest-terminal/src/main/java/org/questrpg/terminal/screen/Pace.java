package org.questrpg.terminal.screen;

import org.questrpg.core.Event;
import org.questrpg.core.combat.CombatEvent;

/**
 * How long the screen dwells on an event, in frames of {@value #FRAME_MILLIS} ms at normal speed.
 *
 * @param windUp frames before its result is told
 * @param hold frames after that
 */
public record Pace(int windUp, int hold) {
    static final int FRAME_MILLIS = 60;

    private static final int BLOW = 4;
    private static final int RESULT = 10;

    /** The pace of the events that every game has. The others take no time. */
    public static Pace of(Event event) {
        if (event instanceof CombatEvent.BattleEnded) {
            return new Pace(0, RESULT);
        }
        boolean blow = event instanceof CombatEvent.Hit
                || event instanceof CombatEvent.Missed
                || event instanceof CombatEvent.Hurt;
        return new Pace(0, blow ? BLOW : 0);
    }
}
