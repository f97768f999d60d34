package org.questrpg.core.board;

import java.util.Optional;
import org.questrpg.core.Range;
import org.questrpg.core.dice.Identified;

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
        @Range(min = 1) Optional<Integer> gold) implements Identified {
    /** The item's id, or {@code 50-gold} for that much gold. */
    @Override
    public String id() {
        return item.orElseGet(() -> gold.orElse(0) + "-gold");
    }

    /** A line that gives an item or a weapon. */
    public static Prize ofItem(int weight, String id) {
        return new Prize(weight, Optional.of(id), Optional.empty());
    }

    /** A line that gives gold. */
    public static Prize ofGold(int weight, int amount) {
        return new Prize(weight, Optional.empty(), Optional.of(amount));
    }
}
