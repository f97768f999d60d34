package org.questrpg.core.progression;

import org.questrpg.core.Event;
import org.questrpg.core.Who;

/** How fighters get ahead in any game. */
public sealed interface ProgressEvent extends Event {
    /** A winner gains money and experience. Any levels follow. */
    record Rewarded(Who who, long money, long experience) implements ProgressEvent {}

    /** Somebody reaches a level, and then has this many HP. */
    record LeveledUp(Who who, int level, long hp) implements ProgressEvent {}
}
