package org.questrpg.core.grid;

import org.questrpg.core.Entry;
import org.questrpg.core.Range;

/** A monster of a catalog. It has 100 HP a level, and its dodge is a percentage. */
public record MonsterTemplate(
        String id,
        String name,
        Kind kind,
        @Range(min = 1, max = Hero.TOP_LEVEL) int level,
        @Range int damage,
        @Range int defense,
        @Range(max = 100) int dodge)
        implements Entry {

    /** A monster's family. It changes no formula: the catalog's figures make the difference. */
    public enum Kind {
        /** Hits harder. */
        DRAGON,
        /** Has more defense. */
        EXOSKELETON,
        /** Dodges more. */
        SPIRIT
    }
}
