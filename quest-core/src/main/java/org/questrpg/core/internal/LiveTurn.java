package org.questrpg.core.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.Turn;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** A bot's read-only window on a match. */
public final class LiveTurn<A extends Action, V> implements Turn<A, V> {
    private final Engine<A, V> match;
    private int step;
    private @Nullable Dice scratch;

    LiveTurn(Engine<A, V> match) {
        this.match = match;
        this.step = match.step();
    }

    /** Makes it the turn of the match's present step, unless it is that already. */
    boolean renew() {
        if (step == match.step()) {
            return false;
        }
        step = match.step();
        scratch = null;
        return true;
    }

    public Match<A, V> match() {
        return match;
    }

    @Override
    public int seat() {
        return match.seat();
    }

    @Override
    public boolean inFight() {
        return match.inFight();
    }

    @Override
    public V view() {
        return match.view();
    }

    @Override
    public List<A> legalActions() {
        return match.legalActions();
    }

    @Override
    public Dice dice() {
        if (scratch == null) {
            scratch = Dice.seeded(match.scratchSeed() + match.step());
        }
        return scratch;
    }

    @Override
    public int taste(int bound) {
        // Steps count up from the bots' seed and seats count down from it, so the two never meet.
        return Dice.seeded(match.preferenceSeed() - 1 - seat()).index(Purpose.CHOICE, bound);
    }

    @Override
    public Match<A, V> fork() {
        return fork(Dice.seeded(dice().seed(Purpose.CHOICE)));
    }

    @Override
    public Match<A, V> fork(Dice dice) {
        return match.fork(dice);
    }
}
