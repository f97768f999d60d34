package org.questrpg.core.economy;

import org.questrpg.core.Entry;

/** Something that can be owned and traded. Two items with one id are the same item. */
public interface Item extends Entry {
    /** What a shop asks for it. */
    int price();

    /** How many of it one bag holds. */
    int stackLimit();

    /** The level that a buyer needs. */
    default int level() {
        return 1;
    }

    /** Whether a shop may stock it. */
    default boolean forSale() {
        return true;
    }

    /** What a shop pays for it: half its price, rounded down so that trading can never make money. */
    default int salePrice() {
        return price() / 2;
    }
}
