package org.questrpg.terminal.program;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.questrpg.content.GameModule;
import org.questrpg.content.play.Daily;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.scene.Score;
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
 * @param flags the flags that set a new game up
 * @param seed the seed of {@code --seed}
 * @param store where games are saved; the launcher closes it
 * @param loaded the game of {@code --load}
 */
public record Launch<S, A extends Action, V>(
        Program<S, A, V> program,
        Game<S, A, V> game,
        SetupFlags flags,
        Optional<Long> seed,
        GameStore<A, V> store,
        Optional<Session<A, V>> loaded) {
    private static final long SHORT_ENOUGH_TO_TYPE = 1_000_000_000L;

    /** The game's module. */
    public GameModule<?, S, A, V> module() {
        return program.module();
    }

    /** The game's fields, with the answers that flags have fixed. */
    public SetupForm<S, A, V> form() {
        return flags.form(module(), game);
    }

    /** The game to play with no question asked: the loaded one, or a new one if the flags are enough. */
    public Optional<Session<A, V>> ready() {
        SetupForm<S, A, V> form = form();
        boolean complete = form.namesCast() || flags.bot().isPresent() || flags.isDaily();
        return loaded.isEmpty() && complete ? Optional.of(start(form.lineup())) : loaded;
    }

    /** Starts the game that the flags ask for, with the usual choice for whatever they leave out. */
    public Session<A, V> startAsFlagged() {
        return start(form().lineup());
    }

    /** The same on another catalog and seed. */
    public Launch<S, A, V> with(Game<S, A, V> otherGame, Optional<Long> otherSeed) {
        return new Launch<>(program, otherGame, flags, otherSeed, store, loaded);
    }

    /**
     * Starts a new game, with the bot of {@code --bot}, on {@code --seed} or else a fresh seed.
     *
     * @throws InvalidDataException if the lineup cannot be played
     */
    public Session<A, V> start(Lineup<S> lineup) {
        if (flags.isDaily() && (seed.isPresent() || form().namesCast())) {
            throw Failure.usage("--daily takes the seed and who plays from the date, so give neither.");
        }
        return flags.isDaily() ? startDaily(lineup) : start(lineup, seed.orElseGet(Launch::freshSeed));
    }

    /** Starts today's run, in a game that has one. */
    public Session<A, V> startDaily(Lineup<S> lineup) {
        return start(new Lineup<>(module().daily(lineup.setup()).orElseThrow(), lineup.bots()), Daily.seedOfToday());
    }

    /** Starts a game like one that has ended, on its catalog and a fresh seed, and perhaps a harder one. */
    @SuppressWarnings("unchecked") // The match is one of this module's.
    public Session<A, V> startAfter(Session<A, V> ended, Optional<Score.Next> next) {
        Game<S, A, V> same = (Game<S, A, V>) ended.match().game();
        S setup = module().setup(ended.match());
        S changed = next.map(harder -> new SetupForm<>(module(), same)
                        .with(harder.key(), Integer.toString(harder.value()))
                        .adjust(setup))
                .orElse(setup);
        return with(same, seed).start(new Lineup<>(changed, ended.bots()), freshSeed());
    }

    private Session<A, V> start(Lineup<S> lineup, long chosen) {
        Session<A, V> session = new Session<>(game.start(lineup.setup(), Dice.seeded(chosen)), lineup.bots());
        seatBot(session);
        return session;
    }

    /** Hands every person's seat to the bot of {@code --bot}, if there is one. */
    public void seatBot(Session<A, V> session) {
        for (int seat = 0; flags.bot().isPresent() && seat < session.match().seats(); seat++) {
            if (!session.bots().containsKey(seat)) {
                session.seatBot(seat, flags.bot().get());
            }
        }
    }

    /** Whether the game that would start has no person in it. */
    public boolean isForBotsAlone() {
        return ready().filter(session -> !hasPerson(session)).isPresent();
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
