package org.questrpg.core.combat;

import org.questrpg.core.Stage;

/** A game's formulas for {@link Battle}. */
public interface CombatRules {
    /** The chance that a blow lands, in hundredths of a percent. */
    int hitChance(Role attacker, Role target);

    /** Rolls the HP that an attack takes, once it has landed. */
    long rollDamage(Role attacker, Role target, Stage stage);

    /** What else an attack does, once it has taken its damage. */
    default void afterHit(Battle battle, Role target, long damage, Stage stage) {}

    /** What happens after a round that leaves both sides standing. */
    default void endRound(Battle battle, Stage stage) {}
}
