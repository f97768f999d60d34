package org.questrpg.terminal;

import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import picocli.CommandLine.Option;

/**
 * The flags that set one game up, as a picocli mixin, and the questions that stand in for them.
 *
 * @param <S> the game's setup
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class SetupOptions<S, A extends Action, V> {
    @Option(
            names = "--bot",
            paramLabel = "NAME",
            description = "Let a bot play in place of every person: random, greedy or search.")
    private @Nullable String bot;

    /** Whether the flags name the heroes or the players. */
    public abstract boolean namesCast();

    /** The heroes or players that the flags name, or else the usual ones. */
    protected abstract Lineup<S> cast(Game<S, A, V> game);

    /** The same setup with the settings that flags give, such as the map's size. */
    public abstract S adjust(S setup);

    /** Walks a newcomer through what the flags leave open. */
    public abstract Lineup<S> ask(Game<S, A, V> game, Dialog dialog);

    /** The flag behind a path in the setup, such as {@code --heroes} for {@code heroes[1].id}. */
    protected abstract String flagAt(String path);

    /** The bot of {@code --bot}. */
    public final Optional<String> bot() {
        return Optional.ofNullable(bot);
    }

    /** Whether a game can start with no question asked. */
    public final boolean isComplete() {
        return namesCast() || bot != null;
    }

    /**
     * What the flags ask for, with the usual choice for whatever they leave out.
     *
     * @throws Failure of wrong usage, naming the flag, if it cannot be played
     */
    public final Lineup<S> lineup(Game<S, A, V> game) {
        Lineup<S> cast = cast(game);
        S setup = adjust(cast.setup());
        try {
            Session<A, V> trial = new Session<>(game.starter(setup).apply(Dice.seeded(0)), cast.bots());
            seatBot(trial);
            return new Lineup<>(setup, trial.bots());
        } catch (InvalidDataException e) {
            throw Failure.usage(e.problems().stream()
                    .map(problem -> flagAt(problem.path()) + ": " + problem.message())
                    .collect(Collectors.joining("\n")));
        }
    }

    /** Hands every person's seat to the bot of {@code --bot}, if there is one. */
    public final void seatBot(Session<A, V> session) {
        for (int seat = 0; bot != null && seat < session.match().seats(); seat++) {
            String name = knownBot(session.match().game(), "--bot", bot);
            if (!session.bots().containsKey(seat)) {
                session.seatBot(seat, name);
            }
        }
    }

    /** The name of a bot that the game has. Any other is wrong usage of the flag. */
    protected static String knownBot(Game<?, ?, ?> game, String flag, String name) {
        try {
            game.bot(name);
            return name;
        } catch (IllegalArgumentException e) {
            throw Failure.usage(flag + ": " + e.getMessage());
        }
    }
}
