package org.questrpg.modes.expedition;

import java.util.Optional;
import org.questrpg.core.Entry;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** A level of difficulty. It keeps the changes of the tiers before it. */
public record Tier(String id, String name, @Omittable Changes rules) implements Entry {
    /** The settings that a tier replaces. */
    public record Changes(
            @Range(max = 1000) Optional<Integer> daylight,
            @Range(min = 1, max = 1000) Optional<Integer> monsterHpPercent,
            @Range(max = 1000) Optional<Integer> monsterDamagePercent,
            @Range(max = 1000) Optional<Integer> pricePercent) {}
}
