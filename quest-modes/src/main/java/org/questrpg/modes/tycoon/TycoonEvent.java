package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.modes.tycoon.TycoonView.LandView;

/**
 * What happens only in Tycoon. A match also reports the events that every game has, and the {@link BoardEvent}s of turns,
 * the chest, upgrades, fleeing, resigning, the vote and the end. A land is as the event leaves it, unless it is sold.
 */
public sealed interface TycoonEvent extends Event {

    /** A player who is far behind gets gold from the bank and alms from the richest, and will roll a third die. */
    record UnderdogHelped(Who who, long gold, Who richest, long alms) implements TycoonEvent {}

    /** A player rolls. */
    record DiceRolled(Who who, List<Integer> dice) implements TycoonEvent {}

    /** A player moves on from a tile, counted from START as 0. */
    record Walked(Who who, int from, int steps) implements TycoonEvent {}

    /** A player reaches or passes START, and the bank pays. */
    record Lapped(Who who, long salary, long tolls) implements TycoonEvent {}

    /** A player draws a card. */
    record CardDrawn(Who who, String card, String cardName, String text) implements TycoonEvent {}

    /** A player picks a card's option that has a name. What it does follows. */
    record OptionPicked(Who who, String option) implements TycoonEvent {}

    /** Beaten monsters pay. */
    record Looted(Who who, long gold) implements TycoonEvent {}

    /** A player who lost to monsters gives gold to the hoard, which then holds so much. */
    record GoldDropped(Who who, long gold, long hoard) implements TycoonEvent {}

    /** A player who lost to monsters sits a turn out. */
    record TurnMissed(Who who) implements TycoonEvent {}

    /** A player buys a wild land. */
    record Claimed(Who who, LandView land, long price) implements TycoonEvent {}

    /** A player pays to raise a land one size. */
    record Built(Who who, LandView land, long price) implements TycoonEvent {}

    /** A card or a relic changes the size of a player's land. */
    record Resized(Who who, LandView land, boolean grew) implements TycoonEvent {}

    /** A player pays what they can of a toll, which is doubled after a fight that was not won: a headline. */
    record TollPaid(Who who, Who owner, String land, boolean doubled, long owed, long paid) implements TycoonEvent {}

    /** A player who cannot pay a toll sells a land to the bank at its value. */
    record LandSold(Who who, LandView land) implements TycoonEvent {}

    /** A player takes a rival's land: for its price after beating its guardians, or for 0 after a duel. */
    record Seized(Who who, Who from, LandView land, long price) implements TycoonEvent {}

    /** A duel's winner takes gold. */
    record GoldTaken(Who who, Who from, long gold) implements TycoonEvent {}

    /** The boss lands inside the ring. */
    record BossLanded(Who boss, long hp, long hoard) implements TycoonEvent {}

    /** A player gets gold for the HP that the boss lost, and its hoard for slaying it. */
    record BossWounded(Who who, Who boss, long hpLost, long gold, boolean slain, long hoard) implements TycoonEvent {}

    /** From the second round on, another player has become the richest. */
    record LeadTaken(Who who, long worth) implements TycoonEvent {}

    /** A round is over, or the game has ended in it, with each seat's net worth: a headline. */
    record RoundEnded(int round, List<Long> worths) implements TycoonEvent {}
}
