package org.questrpg.core.bot;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.function.BiPredicate;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.dice.Purpose;

/** Bots that can play any game. Each game's own bots come from {@link Game#bot}. */
public final class Bots {
    private static final int DEFAULT_BUDGET = 20_000;

    private Bots() {}

    /** Picks any legal action, each as likely as any other. */
    public static <A extends Action, V> Bot<A, V> random() {
        return turn -> {
            List<A> legal = turn.legalActions();
            return legal.get(turn.dice().index(Purpose.CHOICE, legal.size()));
        };
    }

    /** Looks ahead through random futures, knowing nothing of the game but its score. */
    public static <A extends Action, V> Bot<A, V> search() {
        return search(random());
    }

    /** As {@link #search(Bot, int)}, with a budget that answers a person without a pause. */
    public static <A extends Action, V> Bot<A, V> search(Bot<A, V> guide) {
        return search(guide, DEFAULT_BUDGET);
    }

    /**
     * Looks ahead through futures in which {@code guide} plays every seat, and overrules the guide where another action
     * scores clearly better. The budget counts steps and not time, so the choice is the same on any machine.
     */
    public static <A extends Action, V> Bot<A, V> search(Bot<A, V> guide, int budget) {
        return search(guide, budget, Search::hasFightBegunOrEnded);
    }

    /**
     * As {@link #search(Bot, int)}, for a game whose score is best taken at a moment of its own, such as the end of a turn.
     *
     * @param horizon given the choice in hand and a future, says whether that has been played far enough
     */
    public static <A extends Action, V> Bot<A, V> search(
            Bot<A, V> guide, int budget, BiPredicate<Turn<A, V>, Match<A, V>> horizon) {
        Preconditions.checkArgument(budget > 0, "the budget must be positive, but is %s", budget);
        return turn -> new Search<>(turn, guide, budget, horizon).best();
    }
}
