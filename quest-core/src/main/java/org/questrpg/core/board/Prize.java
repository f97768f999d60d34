package org.questrpg.core.board;

import java.util.Optional;
import org.questrpg.core.Range;

/**
 * A line of a drop or chest table: either an item or gold.
 *
 * @param weight its chance, in proportion to the other lines' weights
 * @param item the id of an item or a weapon
 * @param gold an amount of gold
 */
public record Prize(
        @Range int weight,
        Optional<String> item,
        @Range(min = 1) Optional<Integer> gold) {
    /** A line that gives an item or a weapon. */
    public static Prize ofItem(int weight, String id) {
        return new Prize(weight, Optional.of(id), Optional.empty());
    }

    /** A line that gives gold. */
    public static Prize ofGold(int weight, int amount) {
        return new Prize(weight, Optional.empty(), Optional.of(amount));
    }
}
