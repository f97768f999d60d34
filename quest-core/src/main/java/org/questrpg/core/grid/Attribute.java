package org.questrpg.core.grid;

/** What a potion can raise. The last three are a hero's skills. */
public enum Attribute {
    /** Hit points. */
    HP,
    /** What spells are paid with. */
    MANA,
    /** Adds to attacks. */
    STRENGTH,
    /** Adds to spells. */
    DEXTERITY,
    /** The chance to dodge. */
    AGILITY;

    boolean isSkill() {
        return this != HP && this != MANA;
    }
}
