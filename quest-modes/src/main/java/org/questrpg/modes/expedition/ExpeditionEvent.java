package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Who;

/** What happens only in Expedition. A {@code daylight} is what is left afterwards, and may be below 0. */
public sealed interface ExpeditionEvent extends Event {
    /** The party goes over some places, and finds a tile on the last. */
    record Walked(List<ExpeditionView.Place> way, Tile tile, int daylight) implements ExpeditionEvent {}

    /** An effect adds daylight, or takes it. */
    record DaylightChanged(int amount, int daylight) implements ExpeditionEvent {}

    /** An option, counted from 0, of an event or a camp is taken. What it does follows. */
    record OptionChosen(String card, String cardName, int option, String optionName) implements ExpeditionEvent {}

    /** The party leaves a market. */
    record MarketLeft() implements ExpeditionEvent {}

    /** After a win, a hero who was down or nearly so rises to this many HP: a headline. */
    record Revived(Who who, boolean wasDown, long hp) implements ExpeditionEvent {}

    /** The party is paid for a fight. */
    record Paid(long coins, long experience) implements ExpeditionEvent {}

    /** The party reaches a level. What that brings follows. */
    record LevelGained(long level) implements ExpeditionEvent {}

    /** The party comes to a further region, counted from 1, with full HP and mana. */
    record RegionEntered(int number, String region, String regionName) implements ExpeditionEvent {}

    /** The run is won or lost. */
    record RunEnded(boolean won, long score) implements ExpeditionEvent {}
}
