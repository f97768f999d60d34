package org.questrpg.core;

import java.util.List;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.internal.LiveTurn;

/**
 * All that a bot may know when it chooses. Nothing done through it changes the match or its dice. It is valid until the
 * next action is applied.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public sealed interface Turn<A extends Action, V> permits LiveTurn {
    /** The seat that is to act, from 0. */
    int seat();

    /** Whether the choice is one in a fight. */
    boolean inFight();

    /** What the player sees. */
    V view();

    /** The actions to choose from. */
    List<A> legalActions();

    /** Scratch dice for this choice: the same whenever this seed reaches this step, and unrelated to the real ones. */
    Dice dice();

    /** A number from 0 to {@code bound - 1} that stays the same for this seat all game, for a lasting preference. */
    int taste(int bound);

    /** An independent copy of the match to try actions on. Each call gives it new dice, drawn from the scratch dice. */
    Match<A, V> fork();

    /** An independent copy of the match on the given dice, to try several actions against the same luck. */
    Match<A, V> fork(Dice dice);
}
