package org.questrpg.core.grid;

import java.util.List;

/** A hero's calling, which favors two skills: they start higher and grow faster (Q8, Q10). */
public enum HeroClass {
    /** Favors strength and agility. */
    WARRIOR,
    /** Favors dexterity and agility. */
    SORCERER,
    /** Favors strength and dexterity. */
    PALADIN;

    /** The two favored skills. */
    public List<Attribute> favored() {
        return switch (this) {
            case WARRIOR -> List.of(Attribute.STRENGTH, Attribute.AGILITY);
            case SORCERER -> List.of(Attribute.DEXTERITY, Attribute.AGILITY);
            case PALADIN -> List.of(Attribute.STRENGTH, Attribute.DEXTERITY);
        };
    }
}
