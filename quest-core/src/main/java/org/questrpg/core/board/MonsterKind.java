package org.questrpg.core.board;

import org.questrpg.core.Entry;
import org.questrpg.core.Range;

/** A monster of a catalog. Each statistic is a percentage of the {@link BoardRules.MonsterCurve}'s. */
public record MonsterKind(
        String id,
        String name,
        @Range(min = 1) int hp,
        @Range(min = 1) int strength,
        @Range(min = 1) int defense,
        @Range(min = 1) int agility)
        implements Entry {}
