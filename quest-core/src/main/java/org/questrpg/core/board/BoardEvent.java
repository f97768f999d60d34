package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;

/**
 * What happens only in Monopoly RPG. A match also reports {@link CombatEvent}, {@link TradeEvent} and
 * {@link ProgressEvent}. An {@code hp} or {@code money} is what the player has afterwards.
 */
public sealed interface BoardEvent extends Event {
    /** Where a prize comes from. */
    enum Source {
        /** The chest. */
        CHEST,
        /** A beaten monster. */
        DROP
    }

    /** A player's turn begins. The game's first turn has no such event. */
    record TurnStarted(Who who, int round) implements BoardEvent {}

    /** A player rolls, and moves between two tiles, counted from START as 0. */
    record Rolled(Who who, int die, int from, int to, Tile tile) implements BoardEvent {}

    /** A player passes START or lands on it. The level follows. */
    record PassedStart(Who who) implements BoardEvent {}

    /** A player lands among two or more others, so no battle starts. */
    record Crowded(Who who) implements BoardEvent {}

    /** A player finds gold. */
    record FoundGold(Who who, Source source, long amount, long money) implements BoardEvent {}

    /** A player finds an item or a weapon. If it is not kept, for want of room, it becomes this much gold. */
    record FoundItem(Who who, Source source, String item, String itemName, boolean kept, long gold, long money)
            implements BoardEvent {}

    /** The weapon in hand is upgraded, and now has this many upgrades. */
    record Upgraded(Who who, String item, String itemName, int upgrades, long price, long money)
            implements BoardEvent {}

    /** A player uses an item. What it does follows. */
    record Used(Who who, String item, String itemName, BoardItem.Effect effect) implements BoardEvent {}

    /** A player regains HP. */
    record Healed(Who who, long amount, long hp) implements BoardEvent {}

    /** A player's statistic rises for good. */
    record Boosted(Who who, BoardItem.Boost stat, long amount) implements BoardEvent {}

    /** The hit that follows is doubled. */
    record Critical(Who who) implements BoardEvent {}

    /** The last hit carries on to the other opponents, whose losses follow. */
    record Cleaved(Who who) implements BoardEvent {}

    /** A player fails to get away. */
    record FleeFailed(Who who) implements BoardEvent {}

    /** A duel's loser gives up gold. */
    record GoldLost(Who who, long amount, long money) implements BoardEvent {}

    /** A player gives up. */
    record Resigned(Who who) implements BoardEvent {}

    /** A player is out, after this many whole laps: a headline. */
    record Eliminated(Who who, int laps) implements BoardEvent {}

    /** A player asks the others to end the game. */
    record EndProposed(Who who) implements BoardEvent {}

    /** A player answers. One refusal ends the vote. */
    record Voted(Who who, boolean agrees) implements BoardEvent {}

    /** The game is over: a headline. */
    record GameEnded(Outcome.Ending ending, List<Who> winners, int round) implements BoardEvent {}
}
