package org.questrpg.core;

/** Routine play that a person can leave to a bot. */
public enum Errand {
    /** Finish the current fight. */
    FIGHT,
    /** In The Quest: travel and fight, spending no money, until a hero gains a level or faints. */
    LEVEL,
    /** In The Quest: walk to the nearest market, stopping if a fight starts. */
    MARKET
}
