package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * A monster of a catalog. Each statistic is a percentage of the {@link BoardRules.MonsterCurve}'s. It is drawn in
 * proportion to its {@code weight}, plays its {@code moves} in a cycle, and starts each fight with its {@code statuses}.
 */
public record MonsterKind(
        String id,
        String name,
        @Range(min = 1) int hp,
        @Range(min = 1) int strength,
        @Range(min = 1) int defense,
        @Range(min = 1) int agility,
        @Omittable(1) @Range(min = 1) int weight,
        @Omittable List<String> moves,
        @Omittable List<String> statuses)
        implements Entry {
    /** Copies the lists. */
    public MonsterKind {
        moves = List.copyOf(moves);
        statuses = List.copyOf(statuses);
    }

    /** A monster that only attacks. */
    public MonsterKind(String id, String name, int hp, int strength, int defense, int agility) {
        this(id, name, hp, strength, defense, agility, 1, List.of(), List.of());
    }
}
