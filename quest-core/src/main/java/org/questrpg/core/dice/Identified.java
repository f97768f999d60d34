package org.questrpg.core.dice;

/** Something with an id, by which a test can have it drawn from a list. See {@link ScriptedDice#fix}. */
public interface Identified {
    /** Lower-case letters, digits and hyphens. */
    String id();
}
