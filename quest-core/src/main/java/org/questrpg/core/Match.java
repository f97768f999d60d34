package org.questrpg.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.internal.Engine;

/**
 * One game in progress: a state machine that never asks for anything. Show its {@link #view()}, get an action from a
 * person, a script or a bot, and {@link #apply(Action)} it.
 *
 * <p>The same catalog, setup, seed and actions give the same events on any machine. Only {@code apply} changes the
 * match or rolls its dice. A match is not thread-safe.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public sealed interface Match<A extends Action, V> permits Engine {
    /** The game that is being played. */
    Game<?, A, V> game();

    /** The setup that the match was started with. */
    Object setup();

    /** The seed of seeded or scripted dice. Whoever knows it can foresee every roll, so keep it from players. */
    OptionalLong seed();

    /** An immutable picture of all that a player may see. */
    V view();

    /** How many seats there are. */
    int seats();

    /** The seat that is to act, from 0 in setup order. */
    int seat();

    /** How many actions have been applied. */
    int step();

    /** Whether the next action is one in a fight. */
    boolean inFight();

    /** How the match ended, or empty while it goes on. */
    Optional<Outcome> outcome();

    /**
     * Every playing action that {@code apply} accepts now, in a stable order. It is empty only when the match is over.
     * Ways to give up, such as resigning, are accepted but not listed.
     */
    List<A> legalActions();

    /** Why {@code apply} would refuse this action now, or empty if it would accept it. */
    Optional<Refusal> check(A action);

    /**
     * Reads an action as a person types it: in any letter case, with numbers for ids, and without the words that only
     * one choice would fit. The action may still be refused when it is applied.
     *
     * @throws IllegalActionException if the text names no action
     */
    A parse(String text);

    /**
     * Plays an action and all that follows from it up to the next decision, then tells the listeners what happened.
     *
     * @throws IllegalActionException if it is refused, in which case nothing has changed, the dice included
     */
    void apply(A action);

    /** Parses an action and applies it. */
    default void apply(String text) {
        apply(parse(text));
    }

    /** Adds a listener for every event. Listeners are called once an action is complete, and may not apply another. */
    void onEvent(Consumer<? super Event> listener);

    /**
     * Adds a listener for only the few events that sum up play, such as the end of a battle or a purchase. The others
     * are then never built, which keeps statistics over many games fast.
     */
    void onHeadline(Consumer<? super Event> listener);

    /** What a bot needs in order to choose the next action. */
    Turn<A, V> turn();

    /** A cheap, independent copy with no listener or history. It rolls the given dice; seeded ones from the start. */
    Match<A, V> fork(Dice dice);

    /** The game's own estimate of how well a seat is doing. Higher is better; the figures may change in a release. */
    double score(int seat);

    /** Sixteen hexadecimal digits that stand for the whole state, without the dice. */
    String hash();

    /**
     * The actions so far.
     *
     * @throws IllegalStateException for a fork or an unrecorded match
     */
    History history();
}
