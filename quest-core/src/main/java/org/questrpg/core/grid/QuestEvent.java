package org.questrpg.core.grid;

import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;

/**
 * What happens only in The Quest. A match also reports {@link CombatEvent}, {@link TradeEvent} and
 * {@link ProgressEvent}. An {@code hp}, {@code mana} or {@code money} is what the hero has afterwards.
 */
public sealed interface QuestEvent extends Event {
    /** The party steps onto a tile. */
    record Moved(Direction direction, int row, int column, Terrain terrain) implements QuestEvent {}

    /** A hero drinks a potion, and gains its amount in each of the attributes. */
    record Drank(Who who, String item, String itemName, List<Attribute> raises, long amount, long hp, long mana)
            implements QuestEvent {}

    /** A hero casts a spell. A hit or a miss follows. */
    record SpellCast(Who who, String item, String itemName, Element element, Who target, long mana)
            implements QuestEvent {}

    /** A spell lowers the figure that its element works on. Both values are in hundredths. */
    record Weakened(Who who, Element element, long before, long after) implements QuestEvent {}

    /** A standing hero recovers at the end of a round. */
    record Regained(Who who, long hpGained, long manaGained, long hp, long mana) implements QuestEvent {}

    /** A fight has gone on too long, and every standing fighter is about to be hurt: a headline. */
    record Exhausted(int round) implements QuestEvent {}

    /** A fainted hero is back up after a fight, won or lost: a headline. */
    record Revived(Who who, long hp) implements QuestEvent {}

    /** A beaten hero loses coins. */
    record CoinsLost(Who who, long amount, long money) implements QuestEvent {}

    /** A hero reaches the goal level, and the game is won. */
    record GoalReached(Who who, int level, int fightsWon, int fightsLost) implements QuestEvent {}
}
