package org.questrpg.core.lab;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Meter;
import org.questrpg.core.Review;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.text.Names;

/**
 * One game, setup and choice of bots, to be played many times. It is immutable, so threads can share it.
 *
 * <pre>{@code
 * Lab<BoardAction, BoardView> lab = Lab.of(game, BoardSetup.of("Mine", "Greedy"), List.of(mine, BoardBots.greedy()));
 * Rate wins = lab.play(42, 0, 10_000).winsBySeat().get(0);
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Lab<A extends Action, V> {
    /** The number of actions at which a game is cut off, unless told otherwise. */
    public static final int DEFAULT_ACTION_LIMIT = 1_000_000;

    private final Function<Dice, Match<A, V>> starter;
    private final Supplier<Review> reviewer;
    private final List<Bot<A, V>> bots;
    private final List<String> botNames;
    private final int actionLimit;

    private Lab(
            Function<Dice, Match<A, V>> starter,
            Supplier<Review> reviewer,
            List<Bot<A, V>> bots,
            List<String> botNames,
            int limit) {
        this.starter = starter;
        this.reviewer = reviewer;
        this.bots = bots;
        this.botNames = botNames;
        this.actionLimit = limit;
    }

    /**
     * A lab with a bot for each seat, in setup order.
     *
     * @throws IllegalArgumentException if the setup does not fit the game, or the bots do not fit its seats
     */
    public static <S, A extends Action, V> Lab<A, V> of(Game<S, A, V> game, S setup, List<? extends Bot<A, V>> bots) {
        Function<Dice, Match<A, V>> starter = game.starter(setup);
        int seats = starter.apply(Dice.seeded(0)).seats();
        Preconditions.checkArgument(
                bots.size() == seats, "expected a bot for each of %s seats, found %s", seats, bots.size());
        List<String> names = bots.stream().map(Lab::nameOf).toList();
        return new Lab<>(starter, () -> game.review(setup), List.copyOf(bots), names, DEFAULT_ACTION_LIMIT);
    }

    /** A lambda goes by the class that it is written in. */
    private static String nameOf(Bot<?, ?> bot) {
        Class<?> type = bot.getClass();
        return (type.isSynthetic() || type.isAnonymousClass() ? type.getNestHost() : type).getSimpleName();
    }

    /** The same lab, with these names for the seats' bots in errors and reports. */
    public Lab<A, V> withBotNames(List<String> names) {
        Preconditions.checkArgument(
                names.size() == bots.size(), "expected %s names, found %s", bots.size(), names.size());
        return new Lab<>(starter, reviewer, bots, List.copyOf(names), actionLimit);
    }

    /** What each seat's bot is called: by default, its class. */
    public List<String> botNames() {
        return botNames;
    }

    /** The number of actions at which a game is cut off. */
    public int actionLimit() {
        return actionLimit;
    }

    /** The same lab, cutting a game off after this many actions. */
    public Lab<A, V> withActionLimit(int limit) {
        Preconditions.checkArgument(limit > 0, "the limit must be positive, but is %s", limit);
        return new Lab<>(starter, reviewer, bots, botNames, limit);
    }

    /** The seed that game {@code index} of a run is played on. A match on that seed with the same bots repeats it. */
    public static long seedOf(long seed, long index) {
        // Adding the index to the seed itself would make the runs of seeds 1 and 2 share all but one game.
        return (Dice.seeded(seed).seed(Purpose.LAYOUT) + index) & Long.MAX_VALUE;
    }

    /**
     * Plays {@code games} games of the run with this seed, from the one with index {@code first}, counted from 0.
     *
     * @throws IllegalActionException if a bot makes an illegal move
     * @throws BotException if a bot throws an exception
     */
    public Tally play(long seed, long first, long games) {
        Preconditions.checkArgument(first >= 0 && games >= 0, "cannot play %s games from %s", games, first);
        Tally tally = new Tally(bots.size());
        for (long played = 0; played < games; played++) {
            playOne(first + played, seedOf(seed, first + played), tally);
        }
        return tally;
    }

    private void playOne(long index, long seed, Tally tally) {
        Match<A, V> match = starter.apply(Dice.seeded(seed));
        Scorer scorer = new Scorer(tally, match);
        Sampler sampler = new Sampler(match, index, scorer);
        Meter<A> meter = Engine.of(match).state().meter(scorer);
        match.onHeadline(event -> {
            meter.headline(event);
            scorer.headline(event);
        });
        while (match.outcome().isEmpty() && match.step() < actionLimit) {
            int seat = match.seat();
            scorer.noteTurn(seat);
            A action = choose(match, seat);
            sampler.chosen(action);
            meter.chosen(action);
            apply(match, seat, action);
        }
        meter.finish();
        match.outcome().ifPresent(sampler::finish);
        scorer.finish(new Sample(index, seed, match.step()));
    }

    private A choose(Match<A, V> match, int seat) {
        try {
            // Objects.requireNonNull would cast it to Action, and Java 17 is slow to cast one object to two interfaces
            // in turn.
            A action = bots.get(seat).choose(match.turn());
            Preconditions.checkState(action != null, "it chose null");
            return action;
        } catch (RuntimeException e) {
            throw new BotException(culprit(match, match.step(), seat) + " failed to choose an action: " + e, e);
        }
    }

    private void apply(Match<A, V> match, int seat, A action) {
        int step = match.step();
        try {
            match.apply(action);
        } catch (IllegalActionException e) {
            throw new IllegalActionException(
                    e.reason(), choice(match, step, seat, action) + ", which is refused: " + e.getMessage());
        } catch (RuntimeException e) {
            throw new IllegalStateException(choice(match, step, seat, action) + ", and the game failed: " + e, e);
        }
    }

    private String choice(Match<A, V> match, int step, int seat, A action) {
        return culprit(match, step, seat) + " chose " + Names.quote(action.text());
    }

    private String culprit(Match<A, V> match, int step, int seat) {
        return "In the game of seed " + match.seed().orElseThrow() + ", at step " + step + ", the bot "
                + Names.quote(botNames.get(seat)) + " in seat " + (seat + 1);
    }

    /** What the content's figures and a tally of this lab's show to be wrong with the game. */
    public Findings findings(Tally tally) {
        return Findings.of(reviewer.get(), tally, actionLimit);
    }
}
