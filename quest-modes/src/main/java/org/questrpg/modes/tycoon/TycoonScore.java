package org.questrpg.modes.tycoon;

import org.questrpg.core.board.Ring;

/**
 * How well a player is doing, for the search bot: by how much gold they can expect to end ahead of their best rival. The
 * weights are rough, and in gold.
 */
record TycoonScore(TycoonState state) {
    private static final double STEPS_A_TURN = 4;
    /** How unsure the steps of one turn are. */
    private static final double SPREAD_A_TURN = 1.1;
    /** What a turn earns, and so what missing one costs. */
    private static final double TURN = 150;
    /** What a point of strength earns in a turn. Defense, agility and HP count for less. */
    private static final double STRENGTH = 9;

    private static final double RELIC = 15;
    private static final double FULL_HEALTH = 250;
    /** Gold in hand will buy land, which pays tolls on each lap. */
    private static final double INTEREST = 0.15;
    /** The share of a Camp's or a Tower's worth that rivals take in a turn. */
    private static final double RISK = 0.012;
    /** The share of a Castle's toll that a rival pays on a lap, having to stop there. */
    private static final double CASTLE_VISITS = 0.5;
    /** The turns over which health and supplies lose their use as the end nears. */
    private static final double LAST_TURNS = 3;

    double of(int seat) {
        double best = 0;
        for (Player rival : state.players) {
            best = rival.seat() == seat ? best : Math.max(best, prospects(rival));
        }
        return prospects(state.players.get(seat)) - best;
    }

    private double prospects(Player player) {
        if (player.resigned || state.outcome.isPresent()) {
            return state.worth(player);
        }
        int turns = turnsLeft(player);
        double laps = laps(player.position, turns);
        double relics = player.relics().owned().size() + laps / 2;
        return state.worth(player)
                + laps * (state.rules.salary() + INTEREST * player.gold())
                + rents(player, turns, laps)
                + turns * (TURN + STRENGTH * power(player) + RELIC * relics)
                + Math.min(1, turns / LAST_TURNS) * supplies(player);
    }

    private int turnsLeft(Player player) {
        boolean hasMoved = state.order.placeOf(player.seat()) < state.order.placeOf(state.current.seat())
                || (player == state.current && state.phase != TycoonView.Phase.ROLL);
        return Math.max(0, state.rules.rounds() - state.round + (hasMoved ? 0 : 1) - (player.missesTurn ? 1 : 0));
    }

    /** The laps still to come, each counted by a rough chance that it is reached. */
    private static double laps(int position, int turns) {
        double laps = 0;
        for (int distance = Ring.SIZE - position; distance < 2 * STEPS_A_TURN * turns; distance += Ring.SIZE) {
            laps += 1 / (1 + StrictMath.exp((distance - STEPS_A_TURN * turns) / (SPREAD_A_TURN * Math.sqrt(turns))));
        }
        return laps;
    }

    private double rents(Player player, int turns, double laps) {
        double rents = 0;
        for (Land land : state.lands.of(player)) {
            double toll = state.toll(land);
            rents += laps * toll;
            rents += land.size() == LandSize.CASTLE
                    ? CASTLE_VISITS * toll * turns * STEPS_A_TURN / Ring.SIZE
                    : -RISK * turns * (land.value() + toll);
        }
        return rents;
    }

    private static double power(Player player) {
        return player.strength()
                + 0.4 * player.defense()
                + 0.5 * player.agility()
                + 0.2 * player.fullHp()
                + player.fights;
    }

    private static double supplies(Player player) {
        double supplies = FULL_HEALTH * player.hp() / player.fullHp();
        for (TycoonItem.Consumable item : player.bag().items()) {
            supplies += 2.0 * item.price() * player.bag().count(item);
        }
        return supplies;
    }
}
