package org.questrpg.core.lab;

/**
 * Counts the fights that end in one way. Those of a game are not independent: a party that loses is poorer, and loses
 * again. So it also keeps the sums from which the variance between whole games follows.
 */
final class StreakyCount {
    /** The count in the game that is being played. */
    int inGame;

    private long total;
    private long squares;
    private long products;

    long total() {
        return total;
    }

    void endGame(long fightsInGame) {
        total += inGame;
        squares += (long) inGame * inGame;
        products += inGame * fightsInGame;
        inGame = 0;
    }

    void add(StreakyCount other) {
        total += other.total;
        squares += other.squares;
        products += other.products;
    }

    /** Its share of all the fights, worth as many independent trials as would vary that much (Kish's design effect). */
    Rate shareOf(StreakyCount fights) {
        double share = new Rate(total, fights.total).share();
        double seen = squares - 2 * share * products + share * share * fights.squares;
        double ifIndependent = total * (1 - share);
        return new Rate(
                total,
                fights.total,
                seen > ifIndependent && ifIndependent > 0 ? fights.total * ifIndependent / seen : fights.total);
    }
}
