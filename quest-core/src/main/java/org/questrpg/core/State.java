package org.questrpg.core;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.authoring.Command;

/**
 * A game's rules and the mutable state that they act on. Implement it to add a game; the engine wraps it in a
 * {@link Match}, and only calls the methods about the next action while the game is not over.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public interface State<A extends Action, V> {
    /** How many seats there are. By default, one. */
    default int seats() {
        return 1;
    }

    /** The seat that is to act, from 0. */
    default int seat() {
        return 0;
    }

    /**
     * Whether the next action is one in a fight. The odds and the lab learn how a fight ends from the headline {@code
     * CombatEvent.BattleEnded}, so a game that fights without a {@code Battle} must give that itself.
     */
    boolean inFight();

    /** How the game ended, or empty while it goes on. */
    Optional<Outcome> outcome();

    /** The playing actions that {@link #check} allows now, in a stable order: at least one. */
    List<A> legalActions();

    /** Why an action is not allowed now. It changes nothing. By default, only the legal actions are allowed. */
    default Optional<Refusal> check(A action) {
        return legalActions().contains(action)
                ? Optional.empty()
                : Refusal.because(Reason.NOT_NOW, "That cannot be done now.");
    }

    /**
     * Reads an action. By default, the text must be that of a legal action, in any letter case and spacing.
     *
     * @throws IllegalActionException if the text names no action
     */
    default A parse(String text) {
        return Command.of(text).among(legalActions());
    }

    /** Plays an action that {@link #check} has allowed, up to the next decision. The stage's dice are all its chance. */
    void perform(A action, Stage stage);

    /** An immutable picture of all that a player may see. */
    V view();

    /**
     * The whole state as a record, for the match's hash. Its components may be whole numbers, booleans, strings, enums,
     * lists, sets, maps, optionals and further such records. By default it is the view, which suits a game that hides nothing.
     */
    default Record snapshot() {
        if (view() instanceof Record view) {
            return view;
        }
        throw new IllegalStateException("the view is not a record, so the game must override State.snapshot()");
    }

    /** A copy that shares nothing mutable with this state. */
    State<A, V> copy();

    /** How well a seat is doing, for the search bot. Higher is better; only comparisons matter. */
    double score(int seat);

    /** What follows this game in the lab, to write its own measures on the card. By default it has none. */
    default Meter<A> meter(Scorecard card) {
        return new Meter<>() {};
    }
}
