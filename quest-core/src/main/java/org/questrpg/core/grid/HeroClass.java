package org.questrpg.core.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A built-in class, which favors two skills: they start higher and grow faster. See also {@link ClassTemplate}. */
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

    /** The one with an id. The first stands in for a catalog's own. */
    static HeroClass of(String id) {
        return Arrays.stream(values())
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElse(WARRIOR);
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return name().charAt(0) + id().substring(1);
    }

    List<Attribute> favored() {
        return List.of(first, second);
    }
}
