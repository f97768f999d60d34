package org.questrpg.core.board;

import java.util.List;

/** How well a player is doing, for the search bot: a rough share of the win, from 0 to 1. */
final class BoardScore {
    private static final double GOLD_PER_LEVEL = 400;
    private static final double FULL_HP_IN_LEVELS = 1;
    private static final double ODDS_PER_LEVEL = 0.5;

    private BoardScore() {}

    static double of(BoardState state, int seat) {
        if (state.outcome.isPresent()) {
            List<Integer> winners = state.outcome.get().winners();
            return winners.contains(seat) ? 1.0 / winners.size() : 0;
        }
        Player player = state.players.get(seat);
        if (!player.isStanding()) {
            return 0;
        }
        double own = strength(player);
        double odds = 0;
        for (Player other : state.players) {
            odds += other.isStanding() ? StrictMath.exp(ODDS_PER_LEVEL * (strength(other) - own)) : 0;
        }
        return 1 / odds;
    }

    /** All that a player has, counted in levels. */
    private static double strength(Player player) {
        double goods = player.wallet().balance();
        for (int row = 0; row < player.bag().size(); row++) {
            if (player.bag().get(row) instanceof BoardItem.Consumable item) {
                goods += (double) item.price() * player.bag().count(item);
            }
        }
        return player.level()
                + (double) player.experience().points() / player.experience().needed(player)
                + FULL_HP_IN_LEVELS * player.hp() / player.fullHp()
                + goods / GOLD_PER_LEVEL;
    }
}
