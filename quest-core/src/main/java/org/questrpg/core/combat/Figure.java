package org.questrpg.core.combat;

import java.util.Locale;

/** What can be raised for good. A game's {@link Vocabulary} says which of these its fighters have. */
public enum Figure {
    /** Full HP. */
    HP,
    /** Full mana. */
    MANA,
    /** {@link Stat#STRENGTH}. */
    STRENGTH,
    /** {@link Stat#DEFENSE}. */
    DEFENSE,
    /** {@link Stat#AGILITY}. */
    AGILITY,
    /** What adds to spells. */
    DEXTERITY;

    /** How a description names it. */
    public String words() {
        return this == HP ? "full HP" : this == MANA ? "full mana" : key();
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
