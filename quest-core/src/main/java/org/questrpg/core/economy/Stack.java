package org.questrpg.core.economy;

import java.util.List;
import org.questrpg.core.Range;

/** Some of one item in a bag. */
public record Stack(String item, @Range(min = 1) int count) {
    /** A bag's stacks, in its order. */
    public static <I extends Item> List<Stack> of(Inventory<I> bag) {
        return bag.items().stream()
                .map(item -> new Stack(item.id(), bag.count(item)))
                .toList();
    }
}
