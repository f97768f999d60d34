package org.questrpg.core.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/**
 * One Monte Carlo decision. Each trial plays every action still in the race against the same luck, with the guide
 * playing on, and measures it against the guide's own choice. Comparing under equal luck cancels most of the noise.
 */
final class Search<A extends Action, V> {
    private static final int FEWEST_TRIALS = 24;
    private static final int MOST_STEPS_AHEAD = 150;
    private static final double ERRORS_TO_DROP = 2;
    private static final double ERRORS_TO_OVERRULE_IN_A_FIGHT = 1;
    private static final double ERRORS_TO_OVERRULE = 3;

    private final Turn<A, V> turn;
    private final Bot<A, V> guide;
    private final BiPredicate<Turn<A, V>, Match<A, V>> horizon;
    private int stepsLeft;

    Search(Turn<A, V> turn, Bot<A, V> guide, int budget, BiPredicate<Turn<A, V>, Match<A, V>> horizon) {
        this.turn = turn;
        this.guide = guide;
        this.horizon = horizon;
        this.stepsLeft = budget;
    }

    A best() {
        A usual = guide.choose(turn);
        List<Rival<A>> rivals = new ArrayList<>();
        for (A action : turn.legalActions()) {
            if (!action.equals(usual)) {
                rivals.add(new Rival<>(action));
            }
        }
        race(usual, rivals);

        // Outside a fight the future is long and noisy, and there are many choices that could look good by luck.
        double errors = turn.inFight() ? ERRORS_TO_OVERRULE_IN_A_FIGHT : ERRORS_TO_OVERRULE;
        return rivals.stream()
                .filter(rival -> rival.trials >= FEWEST_TRIALS && rival.lead(-errors) > 0)
                .max(Comparator.comparingDouble(rival -> rival.lead(0)))
                .map(rival -> rival.action)
                .orElse(usual);
    }

    private void race(A usual, List<Rival<A>> rivals) {
        while (stepsLeft > 0 && !rivals.isEmpty()) {
            Dice luck = Dice.seeded(turn.dice().seed(Purpose.CHOICE));
            double par = playOut(usual, luck);
            for (int i = 0; i < rivals.size() && stepsLeft > 0; i++) {
                rivals.get(i).add(playOut(rivals.get(i).action, luck) - par);
            }
            rivals.removeIf(rival -> rival.trials >= FEWEST_TRIALS && rival.lead(ERRORS_TO_DROP) <= 0);
        }
    }

    /**
     * The usual horizon is the end of this fight, or the start of the next. With a horizon of so many steps instead, putting off
     * a hard fight would look like a gain.
     */
    static boolean hasFightBegunOrEnded(Turn<?, ?> turn, Match<?, ?> future) {
        return future.inFight() != turn.inFight();
    }

    private double playOut(A first, Dice luck) {
        Match<A, V> future = turn.fork(luck);
        future.apply(first);
        int steps = 1;
        while (!horizon.test(turn, future)
                && steps < MOST_STEPS_AHEAD
                && future.outcome().isEmpty()) {
            future.apply(guide.choose(future.turn()));
            steps++;
        }
        stepsLeft -= steps;
        return future.score(turn.seat());
    }

    /** An action other than the guide's, and by how much it has scored better. */
    private static final class Rival<A> {
        final A action;
        int trials;
        private double sum;
        private double sumOfSquares;

        Rival(A action) {
            this.action = action;
        }

        void add(double lead) {
            trials++;
            sum += lead;
            sumOfSquares += lead * lead;
        }

        /** The mean lead, moved by a number of its standard errors. */
        double lead(double errors) {
            double mean = sum / trials;
            return mean + errors * Math.sqrt(Math.max(0, sumOfSquares / trials - mean * mean) / trials);
        }
    }
}
