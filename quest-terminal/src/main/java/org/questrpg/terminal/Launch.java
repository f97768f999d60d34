package org.questrpg.terminal;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.questrpg.content.store.GameStore;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;

/**
 * What the flags asked for, from which either play mode starts its games.
 *
 * @param game the game on the catalog in force
 * @param setup the flags that set a new game up
 * @param seed the seed of {@code --seed}
 * @param store where games are saved; the flags have been applied to it, and the launcher closes it
 * @param loaded the game of {@code --load}
 */
public record Launch<S, A extends Action, V>(
        Program<S, A, V> program,
        Game<S, A, V> game,
        SetupOptions<S, A, V> setup,
        Optional<Long> seed,
        GameStore<A, V> store,
        Optional<Session<A, V>> loaded) {
    private static final long SHORT_ENOUGH_TO_TYPE = 1_000_000_000L;

    /** The game to play with no question asked: the loaded one, or a new one if the flags are enough. */
    public Optional<Session<A, V>> ready() {
        return loaded.isEmpty() && setup.isComplete() ? Optional.of(startAsFlagged()) : loaded;
    }

    /** Starts the game that the flags ask for, with the usual choice for whatever they leave out. */
    public Session<A, V> startAsFlagged() {
        return start(setup.lineup(game));
    }

    /** The same on another catalog and seed. */
    public Launch<S, A, V> with(Game<S, A, V> otherGame, Optional<Long> otherSeed) {
        return new Launch<>(program, otherGame, setup, otherSeed, store, loaded);
    }

    /**
     * Starts a new game, with the settings and the bot that flags give, on {@code --seed} or else a fresh seed.
     *
     * @throws InvalidDataException if the lineup cannot be played
     */
    public Session<A, V> start(Lineup<S> lineup) {
        long chosen = seed.orElseGet(Launch::freshSeed);
        Session<A, V> session =
                new Session<>(game.start(setup.adjust(lineup.setup()), Dice.seeded(chosen)), lineup.bots());
        setup.seatBot(session);
        return session;
    }

    /** A seed for a run that names none. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(SHORT_ENOUGH_TO_TYPE);
    }

    /** Whether any seat is not a bot's. */
    public static boolean hasPerson(Session<?, ?> session) {
        return session.bots().size() < session.match().seats();
    }

    /** The seed that a match was started on. */
    public static long seedOf(Match<?, ?> match) {
        return match.seed().orElseThrow();
    }
}
