package org.questrpg.core.internal.snapshot;

import java.util.List;
import org.questrpg.core.Range;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Item;

/** Some of one item in a bag. */
public record Stack(String item, @Range(min = 1) int count) {
    /** A bag's stacks, in its order. */
    public static <I extends Item> List<Stack> of(Inventory<I> bag) {
        return bag.items().stream()
                .map(item -> new Stack(item.id(), bag.count(item)))
                .toList();
    }
}
