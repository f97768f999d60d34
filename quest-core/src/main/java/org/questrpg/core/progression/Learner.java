package org.questrpg.core.progression;

import org.questrpg.core.Who;

/** Anyone who gains levels through {@link Experience}. */
public interface Learner {
    /** How events name the learner. */
    Who who();

    /** The level, from 1. */
    int level();

    /** The learner's HP, which events report after a level. */
    long hp();

    /** Raises the level by one, with all that it brings. */
    void levelUp();
}
