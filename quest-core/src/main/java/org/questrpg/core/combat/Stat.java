package org.questrpg.core.combat;

/** The fighting statistics that every {@link Role} has. A game's {@link CombatRules} say what they are worth. */
public enum Stat {
    /** Makes blows harder. */
    STRENGTH,
    /** Softens blows. */
    DEFENSE,
    /** Decides who hits whom. */
    AGILITY
}
