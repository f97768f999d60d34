package org.questrpg.core.grid;

import java.util.List;

/** A hero's calling, which favors two skills: they start higher and grow faster (Q8, Q10). */
public enum HeroClass {
    /** Favors strength and agility. */
    WARRIOR(Attribute.STRENGTH, Attribute.AGILITY),
    /** Favors dexterity and agility. */
    SORCERER(Attribute.DEXTERITY, Attribute.AGILITY),
    /** Favors strength and dexterity. */
    PALADIN(Attribute.STRENGTH, Attribute.DEXTERITY);

    private final Attribute first;
    private final Attribute second;

    HeroClass(Attribute first, Attribute second) {
        this.first = first;
        this.second = second;
    }

    List<Attribute> favored() {
        return List.of(first, second);
    }

    boolean favorsAny(List<Attribute> attributes) {
        for (int i = 0; i < attributes.size(); i++) {
            if (attributes.get(i) == first || attributes.get(i) == second) {
                return true;
            }
        }
        return false;
    }
}
