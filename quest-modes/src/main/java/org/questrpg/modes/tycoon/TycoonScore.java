package org.questrpg.modes.tycoon;

import org.questrpg.core.board.Ring;

/** How well a player is doing, for the search bot: by how much gold they can expect to end ahead of their rivals. */
record TycoonScore(TycoonState state) {
    private static final double STEPS_A_TURN = 4.3;
    /** What a turn earns, and so what missing one costs. */
    private static final double TURN = 150;
    /** What a point of strength earns in a round. Defense, agility and HP count for less. */
    private static final double STRENGTH = 7;

    private static final double RELIC = 20;
    private static final double FULL_HEALTH = 200;
    /** Tolls are paid by visitors too, and gold in hand will buy land that pays them. */
    private static final double VISITS = 1.2;

    private static final double INTEREST = 0.2;
    /** The rounds over which health and supplies lose their use as the end nears. */
    private static final double LAST_ROUNDS = 3;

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
        boolean hasMoved = state.order.placeOf(player.seat()) < state.order.placeOf(state.current.seat())
                || (player == state.current && state.phase != TycoonView.Phase.ROLL);
        double turns = state.rules.rounds() - state.round + (hasMoved ? 0 : 1) - (player.missesTurn ? 1 : 0);
        turns = Math.max(0, turns);
        double laps = (player.position + STEPS_A_TURN * turns) / Ring.SIZE;
        laps = laps < 1 ? laps * laps * laps : laps;
        double tolls = state.lands.tollsOf(player);
        double power = player.strength()
                + 0.4 * player.defense()
                + 0.5 * player.agility()
                + 0.2 * player.fullHp()
                + player.fights;
        double supplies = FULL_HEALTH * player.hp() / player.fullHp();
        for (TycoonItem.Consumable item : player.bag().items()) {
            supplies += (double) item.price() * player.bag().count(item);
        }
        return state.worth(player)
                + laps * (state.rules.salary() + VISITS * tolls + INTEREST * player.gold())
                + turns
                        * (TURN
                                + STRENGTH * power
                                + RELIC * player.relics().owned().size())
                + Math.min(1, turns / LAST_ROUNDS) * supplies;
    }
}
