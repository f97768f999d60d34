package org.questrpg.core;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.questrpg.core.bot.Bots;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.text.Spelling;

/**
 * A set of rules with its content. It is immutable, and starts any number of matches on any threads.
 *
 * @param <S> what is chosen before play, such as the heroes or the players
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class Game<S, A extends Action, V> {
    /** For subclasses. */
    protected Game() {}

    /** A short lower-case word that names the game in files and messages. */
    public abstract String id();

    /**
     * Checks a setup against the game's content. By default, any will do.
     *
     * @throws InvalidDataException with every problem in it
     */
    protected void check(S setup) {}

    /** Lays out a new game, from a setup that has been checked. */
    protected abstract State<A, V> open(S setup, Dice dice);

    /**
     * Starts a match. Seeded dice are played from their beginning, on a copy, so they can start any number of equal
     * matches.
     *
     * @throws InvalidDataException if the setup does not fit the game's content
     */
    public final Match<A, V> start(S setup, Dice dice) {
        check(setup);
        Match<A, V> match = Engine.start(this, setup, dice, this::open, true);
        // The history takes its first hash after 100 actions. A snapshot that cannot give one should fail now.
        match.hash();
        return match;
    }

    /**
     * Checks a setup once, and gives a way to start any number of matches on it, for play in bulk. They keep no history,
     * so they cannot be saved.
     *
     * @throws InvalidDataException if the setup does not fit the game's content
     */
    public final Function<Dice, Match<A, V>> starter(S setup) {
        check(setup);
        BiFunction<S, Dice, State<A, V>> opener = this::open;
        return dice -> Engine.start(this, setup, dice, opener, false);
    }

    /** What the content's figures show to be wrong with it, for games with this setup. By default, nothing. */
    public Review review(S setup) {
        return new Review(List.of(), List.of());
    }

    /**
     * The game's bots by name, in the order in which to list them. Every game has {@code random} and {@code search}:
     * unless they are here, the plain ones of {@link Bots} come last.
     */
    protected Map<String, Bot<A, V>> bots() {
        return ImmutableMap.of("random", Bots.random(), "search", Bots.search());
    }

    private Map<String, Bot<A, V>> allBots() {
        Map<String, Bot<A, V>> all = new LinkedHashMap<>(bots());
        all.putIfAbsent("random", Bots.random());
        all.putIfAbsent("search", Bots.search());
        return all;
    }

    /** The names of the bots to offer as players. {@link #bot} also knows handicapped ones, for measuring balance. */
    public List<String> botNames() {
        return List.copyOf(allBots().keySet());
    }

    /**
     * Finds a bot by its name, in any letter case.
     *
     * @throws IllegalArgumentException if there is none, naming those that there are
     */
    public final Bot<A, V> bot(String name) {
        Map<String, Bot<A, V>> bots = allBots();
        Bot<A, V> bot = bots.get(name.toLowerCase(Locale.ROOT));
        if (bot == null) {
            throw new IllegalArgumentException(Spelling.unknown("bot", name, bots.keySet()));
        }
        return bot;
    }

    /** The first words of the game's commands. */
    public List<String> verbs() {
        return List.of();
    }

    /**
     * Prepares to run an errand for the seat that is to act. By default the only errand is to finish a fight, which the
     * bot named {@code greedy} does, or else {@code search}.
     *
     * @throws IllegalActionException if the errand cannot be run now
     */
    public Autopilot<A, V> autopilot(Errand errand, Match<A, V> match) {
        if (errand != Errand.FIGHT) {
            throw new IllegalActionException(
                    Reason.UNKNOWN_COMMAND, "In this game, only a fight can be left to a bot.");
        }
        if (!match.inFight()) {
            throw new IllegalActionException(Reason.NOT_NOW, "There is no fight to finish.");
        }
        return new Autopilot<>(bot(botNames().contains("greedy") ? "greedy" : "search"), () -> !match.inFight());
    }
}
