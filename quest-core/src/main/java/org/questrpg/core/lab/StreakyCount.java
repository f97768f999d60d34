package org.questrpg.core.lab;

/**
 * Counts something that can happen many times in a game. Those times are not independent: a party that loses a fight is
 * poorer, and loses again. So it also keeps the sums from which the variance between whole games follows.
 */
final class StreakyCount {
    /** The count in the game that is being played. */
    long inGame;

    private long total;
    private long squares;
    private long products;

    long total() {
        return total;
    }

    void endGame(long occasionsInGame) {
        total += inGame;
        squares += inGame * inGame;
        products += inGame * occasionsInGame;
        inGame = 0;
    }

    void add(StreakyCount other) {
        total += other.total;
        squares += other.squares;
        products += other.products;
    }

    /** Its share of the occasions, worth as many independent trials as would vary that much (Kish's design effect). */
    Rate shareOf(StreakyCount occasions) {
        double seen = variation(occasions);
        double ifIndependent = total * (1 - new Rate(total, occasions.total).share());
        return new Rate(
                total,
                occasions.total,
                seen > ifIndependent && ifIndependent > 0 ? occasions.total * ifIndependent / seen : occasions.total);
    }

    /** The standard error of its mean for an occasion. */
    double errorOfMeanOver(StreakyCount occasions) {
        return Math.sqrt(Math.max(0, variation(occasions))) / Math.max(1, occasions.total);
    }

    /** The sum of the squares of how far each game's count is from what its occasions would lead one to expect. */
    private double variation(StreakyCount occasions) {
        double mean = new Rate(total, occasions.total).share();
        return squares - 2 * mean * products + mean * mean * occasions.squares;
    }
}
