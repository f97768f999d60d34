package org.questrpg.core.combat;

import org.questrpg.core.Stage;

/**
 * A game's formulas for {@link Battle}. Rules that refer to a match's state must be copied with it: see {@link
 * Battle#copy(CombatRules, List, List)}.
 */
public interface CombatRules {
    /** The chance that a blow lands, in hundredths of a percent, before statuses. */
    int hitChance(Role attacker, Role target);

    /** Rolls the HP that a plain attack takes, once it has landed, before statuses. */
    long rollDamage(Role attacker, Role target, Stage stage);

    /** Rolls the HP that any blow takes. By default it scales {@link #rollDamage}, which a game with no {@link #mechanics} is asked for directly. */
    default long rollBlow(Blow blow, Stage stage) {
        return blow.scale(rollDamage(blow.attacker(), blow.target(), stage));
    }

    /** What {@link #rollBlow} may give. Only a game that shows odds from {@link Battle#preview} needs it. */
    default Damage blowRange(Blow blow) {
        throw new UnsupportedOperationException("to show odds, override CombatRules.blowRange");
    }

    /** The catalog's statuses and abilities. It must hold all that fighters bear, and all of their moves. */
    default Mechanics mechanics() {
        return Mechanics.NONE;
    }

    /** What happens as a battle starts, before any trigger: the place to call {@link Battle#setNextMove}. */
    default void startBattle(Battle battle, Stage stage) {}

    /** What happens as each round starts: the place to call {@link Battle#face}. */
    default void startRound(Battle battle, Stage stage) {}

    /** What else a blow of the actor's does, once it has taken its damage and before any trigger. */
    default void afterHit(Battle battle, Role target, long damage, Stage stage) {}

    /** What happens after a round that leaves both sides standing: the place to call {@link Battle#callOff}. */
    default void endRound(Battle battle, Stage stage) {}
}
