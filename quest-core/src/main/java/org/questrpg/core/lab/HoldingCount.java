package org.questrpg.core.lab;

import java.util.BitSet;
import java.util.List;

/** Counts the purchases of one thing, the seats that had it, and their wins. */
final class HoldingCount {
    final String id;
    final String name;
    /** The seats that have had it in the game that is being played. */
    final BitSet holders = new BitSet();

    long purchases;
    private long seats;
    private long wins;

    HoldingCount(String id, String name) {
        this.id = id;
        this.name = name;
    }

    void endGame(List<Integer> winners) {
        seats += holders.cardinality();
        for (int i = 0; i < winners.size(); i++) {
            wins += holders.get(winners.get(i)) ? 1 : 0;
        }
        holders.clear();
    }

    void add(HoldingCount other) {
        purchases += other.purchases;
        seats += other.seats;
        wins += other.wins;
    }

    Holding among(long allSeats, long allWins) {
        return new Holding(id, name, new Rate(wins, seats), new Rate(allWins - wins, allSeats - seats));
    }
}
