package org.questrpg.core.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.questrpg.core.Entry;
import org.questrpg.core.Review;
import org.questrpg.core.economy.Item;

/** Finds the items that nobody should buy. */
public final class StockReview {
    private StockReview() {}

    /** Reviews a shop's stock, given whether one item does all that another does, at least as well. */
    public static <I extends Item> List<Review.Ware> of(List<I> stock, BiPredicate<I, I> doesAsWell) {
        BiPredicate<I, I> matches = (one, other) ->
                one.price() <= other.price() && one.level() <= other.level() && doesAsWell.test(one, other);
        List<Review.Ware> wares = new ArrayList<>();
        for (I item : stock) {
            Optional<Entry> better = stock.stream()
                    .filter(other -> matches.test(other, item) && !matches.test(item, other))
                    .findFirst()
                    .map(Entry.class::cast);
            wares.add(new Review.Ware(item, better));
        }
        return wares;
    }
}
