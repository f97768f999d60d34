package org.questrpg.core.board;

import com.google.common.base.Preconditions;
import com.google.common.collect.Comparators;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Who plays after whom: the highest roll goes first, and tied players roll again among themselves (B4). */
public final class TurnOrder {
    private static final int MOST_TIES = 100;
    private static final Comparator<Iterable<Integer>> HIGHEST_FIRST =
            Comparators.lexicographical(Comparator.<Integer>reverseOrder());

    private final List<List<Integer>> rolls;
    private final int[] seats;
    private final int[] places;

    /** The order that follows from each seat's rolls. */
    public TurnOrder(List<List<Integer>> rolls) {
        this.rolls = rolls;
        this.places = new int[rolls.size()];
        this.seats = new int[rolls.size()];
        for (int seat = 0; seat < places.length; seat++) {
            for (int other = 0; other < places.length; other++) {
                int order = HIGHEST_FIRST.compare(rolls.get(other), rolls.get(seat));
                places[seat] += order < 0 || (order == 0 && other < seat) ? 1 : 0;
            }
            seats[places[seat]] = seat;
        }
    }

    /** Rolls for the order of this many players. */
    public static TurnOrder roll(int players, Dice dice) {
        List<List<Integer>> rolls = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            rolls.add(new ArrayList<>());
        }
        for (List<List<Integer>> tied = tied(rolls); !tied.isEmpty(); tied = tied(rolls)) {
            Preconditions.checkState(tied.get(0).size() < MOST_TIES, "the dice for the turn order always tie");
            tied.forEach(own -> own.add(dice.between(Purpose.ORDER, 1, Turns.DIE)));
        }
        return new TurnOrder(rolls);
    }

    private static List<List<Integer>> tied(List<List<Integer>> rolls) {
        List<List<Integer>> tied = new ArrayList<>(rolls);
        tied.removeIf(own -> Collections.frequency(rolls, own) == 1);
        return tied;
    }

    /** The dice that a seat rolled: more than one after a tie. */
    public List<Integer> rollsOf(int seat) {
        return List.copyOf(rolls.get(seat));
    }

    /** The seats in turn order. */
    public List<Integer> seats() {
        return List.copyOf(Ints.asList(seats));
    }

    /** The seat that plays first. */
    public int first() {
        return seats[0];
    }

    /** A seat's place in the order, from 0. */
    public int placeOf(int seat) {
        return places[seat];
    }

    /** The next seat after this one that is still in, going round to the first. There must be one. */
    public int after(int seat, IntPredicate isIn) {
        int place = places[seat];
        do {
            place = place + 1 == places.length ? 0 : place + 1;
        } while (!isIn.test(seats[place]));
        return seats[place];
    }
}
