package org.questrpg.core.economy;

import org.questrpg.core.Who;

/**
 * Anyone who trades at a {@link Shop}.
 *
 * @param <I> the game's items
 */
public interface Customer<I extends Item> {
    /** How events name the customer. */
    Who who();

    /** The level, which some items need. */
    int level();

    /** The customer's money. */
    Wallet wallet();

    /** The customer's items. */
    Inventory<I> bag();
}
