package org.questrpg.core.bot;

import java.util.List;
import org.questrpg.core.Action;
import org.questrpg.core.Bot;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** One Monte Carlo decision. */
final class Search<A extends Action, V> {
    private final Turn<A, V> turn;
    private final Bot<A, V> guide;
    private int stepsLeft;

    Search(Turn<A, V> turn, Bot<A, V> guide, int budget) {
        this.turn = turn;
        this.guide = guide;
        this.stepsLeft = budget;
    }

    A best() {
        List<A> legal = turn.legalActions();
        A usual = guide.choose(turn);
        if (legal.size() == 1 || !turn.inFight()) {
            return usual;
        }
        double[] totals = new double[legal.size()];
        while (stepsLeft > 0) {
            Dice luck = Dice.seeded(turn.dice().seed(Purpose.CHOICE));
            for (int i = 0; i < totals.length; i++) {
                totals[i] += playOut(legal.get(i), luck);
            }
        }
        int best = legal.indexOf(usual);
        for (int i = 0; i < totals.length; i++) {
            best = totals[i] > totals[best] ? i : best;
        }
        return legal.get(best);
    }

    private double playOut(A first, Dice luck) {
        Match<A, V> future = turn.fork(luck);
        future.apply(first);
        for (stepsLeft--; future.inFight() && stepsLeft > -1000; stepsLeft--) {
            future.apply(guide.choose(future.turn()));
        }
        return future.score(turn.seat());
    }
}
