package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.combat.Stat;

/** How well a player is doing, for the search bot: a rough share of the win, from 0 to 1. */
record BoardScore(BoardState state) {
    private static final double GOLD_PER_LEVEL = 400;
    private static final double HP_PER_POINT = 4;
    private static final double ODDS_PER_LEVEL = 0.5;
    /** Gold helps nobody in a battle, so it counts for less than what it buys. */
    private static final double UNSPENT = 0.7;

    double of(int seat) {
        if (state.outcome.isPresent()) {
            List<Integer> winners = state.outcome.get().winners();
            return winners.contains(seat) ? 1.0 / winners.size() : 0;
        }
        Player player = state.players.get(seat);
        if (!player.isStanding()) {
            return 0;
        }
        double own = worth(player);
        double odds = 1;
        for (Player other : state.players) {
            odds += other.isStanding() && other.seat() != seat
                    ? StrictMath.exp(ODDS_PER_LEVEL * (worth(other) - own))
                    : 0;
        }
        return 1 / odds;
    }

    /** All that a player has, counted in levels. */
    private double worth(Player player) {
        BoardRules.LevelGain gain = state.content.rules.levelGain();
        double pointsPerLevel =
                Math.max(1, gain.strength() + gain.defense() + gain.agility() + gain.hp() / HP_PER_POINT);
        double points = player.own(Stat.STRENGTH)
                + player.own(Stat.DEFENSE)
                + player.own(Stat.AGILITY)
                + player.fullHp() / HP_PER_POINT;
        return points / pointsPerLevel
                + (double) player.experience().points() / player.experience().needed(player)
                + (double) player.hp() / player.fullHp()
                + goods(player) / GOLD_PER_LEVEL;
    }

    /** What is of use counts at its price. A boost is of none until it is used, and nor is a spare weapon. */
    private double goods(Player player) {
        BoardRules rules = state.content.rules;
        int upgrades = player.upgradesInHand();
        double goods = UNSPENT * player.wallet().balance()
                + player.weapon().price()
                + upgrades * (rules.upgradeCost() + rules.upgradeCostStep() * (upgrades - 1) / 2.0);
        for (int row = 0; row < player.bag().size(); row++) {
            if (player.bag().get(row) instanceof BoardItem.Consumable item) {
                goods += (double) player.bag().count(item)
                        * (item.effect() == BoardItem.Effect.BOOST ? item.salePrice() : item.price());
            }
        }
        return goods;
    }
}
