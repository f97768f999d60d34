package org.questrpg.core.grid;

import java.util.Locale;
import org.questrpg.core.Entry;
import org.questrpg.core.Key;
import org.questrpg.core.Range;

/** A hero of a catalog, at level 1 and before the class's favor. The class is a built-in one, or one of the catalog's. */
public record HeroTemplate(
        String id,
        String name,
        @Key("class") String classId,
        @Range int mana,
        @Range int strength,
        @Range int dexterity,
        @Range int agility,
        @Range int money,
        @Range int experience)
        implements Entry {
    /** Takes the class in any letter case. */
    public HeroTemplate {
        classId = classId.toLowerCase(Locale.ROOT);
    }

    /** A hero of a built-in class. */
    public HeroTemplate(
            String id,
            String name,
            HeroClass heroClass,
            int mana,
            int strength,
            int dexterity,
            int agility,
            int money,
            int experience) {
        this(id, name, heroClass.id(), mana, strength, dexterity, agility, money, experience);
    }

    /** The built-in class. For a class that a catalog adds, the warrior stands in: see {@link #classId()}. */
    public HeroClass heroClass() {
        return HeroClass.of(classId);
    }
}
