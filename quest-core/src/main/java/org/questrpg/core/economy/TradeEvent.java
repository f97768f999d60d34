package org.questrpg.core.economy;

import org.questrpg.core.Event;
import org.questrpg.core.Who;

/** What happens to items in any game. An {@code item} is an id, and {@code money} is what is held afterwards. */
public sealed interface TradeEvent extends Event {
    /** An item is bought: a headline. */
    record Bought(Who who, String item, String itemName, long price, long money) implements TradeEvent {}

    /** An item is sold. */
    record Sold(Who who, String item, String itemName, long price, long money) implements TradeEvent {}

    /** A weapon is taken in hand, or armor is put on. */
    record Equipped(Who who, String item, String itemName) implements TradeEvent {}
}
