package org.questrpg.core.grid;

import org.questrpg.core.Entry;
import org.questrpg.core.Key;
import org.questrpg.core.Range;

/** A hero of a catalog, at level 1 and before the class's favor. */
public record HeroTemplate(
        String id,
        String name,
        @Key("class") HeroClass heroClass,
        @Range int mana,
        @Range int strength,
        @Range int dexterity,
        @Range int agility,
        @Range int money,
        @Range int experience)
        implements Entry {}
