package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * What a {@link Battle.Progress} stores about one fighter.
 *
 * @param place the fighter, counted from 0, attackers first
 * @param move the index of its next move
 * @param faces the index of the foe given to {@link Battle#face}, or -1
 * @param waits whether it joined in this round
 * @param cooldowns what it is barred from using
 * @param statuses those that end with the fight, in the order given
 */
public record FighterProgress(
        int place,
        @Omittable int move,
        @Omittable(Stance.OPPOSITE) @Range int faces,
        @Omittable boolean waits,
        @Omittable List<Cooldown> cooldowns,
        @Omittable List<HeldStatus> statuses) {

    /** An ability that is barred until this many of its user's turns have ended. */
    public record Cooldown(String ability, @Range(min = 1) int turns) {}

    /** A status that is gone once this many of its bearer's turns have ended, or with 0 once the fight has. */
    public record HeldStatus(
            String status,
            @Omittable @Range int turns,
            @Omittable(1) @Range(min = 1) int stacks) {}
}
