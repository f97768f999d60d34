package org.questrpg.core.grid;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Amounts;

/**
 * A monster of a catalog. It has {@code hpPercent} HP a level, and its dodge is a percentage. It is drawn in proportion
 * to its {@code weight}, plays its {@code moves} in a cycle, and starts each fight with its {@code statuses}.
 */
public record MonsterTemplate(
        String id,
        String name,
        Kind kind,
        @Range(min = 1, max = Hero.TOP_LEVEL) int level,
        @Range int damage,
        @Range int defense,
        @Range(max = 100) int dodge,
        @Omittable(100) @Range(min = 1) int hpPercent,
        @Omittable(1) @Range(min = 1) int weight,
        @Omittable List<String> moves,
        @Omittable List<String> statuses)
        implements Entry {
    /** Copies the lists. */
    public MonsterTemplate {
        moves = List.copyOf(moves);
        statuses = List.copyOf(statuses);
    }

    /** A monster with 100 HP a level that only attacks. */
    public MonsterTemplate(String id, String name, Kind kind, int level, int damage, int defense, int dodge) {
        this(id, name, kind, level, damage, defense, dodge, 100, 1, List.of(), List.of());
    }

    long fullHp() {
        return Amounts.percent((long) Hero.HP_PER_LEVEL * level, hpPercent);
    }

    /** Damage and defense go with the level, and the dodge stays. */
    MonsterTemplate atLevel(int other) {
        return other == level
                ? this
                : new MonsterTemplate(
                        id,
                        name,
                        kind,
                        other,
                        damage * other / level,
                        defense * other / level,
                        dodge,
                        hpPercent,
                        weight,
                        moves,
                        statuses);
    }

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
