package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Event;
import org.questrpg.core.Who;

/**
 * What effects and statuses do in any game, beside the blows of {@link CombatEvent}. An {@code ability} or a {@code
 * status} is an id, and an {@code hp} or {@code mana} is what the fighter has afterwards.
 */
public sealed interface EffectEvent extends Event {
    /** A fighter uses an ability, or a monster a move other than the plain blow. What it does follows. */
    record AbilityUsed(Who who, String ability, String abilityName, Optional<Who> target, long mana)
            implements EffectEvent {}

    /** A status of this fighter's is about to act. What it does follows, unless it changes nothing. */
    record Triggered(Who who, String status, String statusName) implements EffectEvent {}

    /** A fighter gains a status or renews it. With 0 turns it lasts to the end of the fight. */
    record StatusGained(Who who, String status, String statusName, boolean harmful, int turns, int stacks)
            implements EffectEvent {}

    /** A status runs out. Those that end with the fight are not reported. */
    record StatusEnded(Who who, String status, String statusName) implements EffectEvent {}

    /** A status is cleansed away. */
    record StatusRemoved(Who who, String status, String statusName) implements EffectEvent {}

    /** A fighter regains HP. */
    record Healed(Who who, long amount, long hp) implements EffectEvent {}

    /** A fighter gains or loses mana, other than by paying a cost. */
    record ManaChanged(Who who, long before, long after) implements EffectEvent {}

    /** A fighter gains or loses money. */
    record MoneyChanged(Who who, long before, long after) implements EffectEvent {}

    /** A figure rises or falls for good. */
    record Raised(Who who, Figure stat, long before, long after, long hp) implements EffectEvent {}

    /** A fighter joins a battle, in a new place or in that of one who fell, and acts from the next round. */
    record Joined(Who who, long hp) implements EffectEvent {}

    /** A relic is taken from an offer: a headline. */
    record RelicTaken(Who who, String relic, String relicName, String description) implements EffectEvent {}
}
