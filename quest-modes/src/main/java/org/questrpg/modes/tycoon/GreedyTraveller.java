package org.questrpg.modes.tycoon;

import java.util.Objects;
import org.questrpg.core.board.Monster;
import org.questrpg.core.board.Ring;

/** Scores, roughly in gold, where the greedy bot could go. */
record GreedyTraveller(TycoonState state, Handicap handicap) {
    private static final int NEVER = -1_000_000_000;
    private static final int STEP = 30;
    private static final int LAP = 100;
    private static final int PRIZE = 120;
    private static final int MOST_FOR_A_REST = 200;
    private static final int NEIGHBOR = 50;
    private static final int DANGER = -100;

    long score(TycoonAction move) {
        Player player = state.current;
        if (move instanceof TravelActions.Go go) {
            boolean laps = player.position + go.steps() >= Ring.SIZE;
            return (long) STEP * go.steps()
                    + (laps ? LAP : 0)
                    + tile(state.ahead(go.steps()), laps ? player.fullHp() : player.hp());
        } else if (move instanceof TravelActions.Duel duel) {
            Player rival = state.players.get(duel.seat());
            boolean favored = GreedyFighter.blows(player, rival) < GreedyFighter.blows(rival, player);
            return favored && handicap != Handicap.NO_DUEL ? (long) STEP * duel.steps(state) + spoils(rival) : NEVER;
        }
        long wounds = Math.min(
                Objects.requireNonNull(state.boss).hp(),
                GreedyFighter.blow(player, state.boss) * state.rules.bossFightRounds());
        boolean slays = GreedyFighter.blows(player, state.boss) <= state.rules.bossFightRounds();
        return 3 * player.hp() >= 2 * player.fullHp() && handicap != Handicap.NO_BOSS
                ? wounds * state.rules.bossGold() + (slays ? state.hoard : 0)
                : NEVER;
    }

    private long tile(int tile, long hp) {
        long rest = Math.min(state.current.gold() / 2, MOST_FOR_A_REST);
        return switch (state.content.ring.at(tile)) {
            case START -> 0;
            case SHOP -> rest;
            case CHEST, EMPTY -> PRIZE;
            default -> state.lands.at(tile).belongsTo(state.current) ? rest : land(state.lands.at(tile), hp);
        };
    }

    private long land(Land land, long hp) {
        long neighbors = (long) NEIGHBOR * state.lands.heldInStreet(land.tile(), state.current);
        if (land.isWild()) {
            return isSafe(land, hp) ? land.price() + neighbors : DANGER;
        } else if (!wouldStorm(land, hp)) {
            return -2 * state.toll(land);
        }
        return state.current.gold() >= land.price() ? 2 * land.value() + neighbors : NEIGHBOR;
    }

    boolean wouldStorm(Land land, long hp) {
        return handicap != Handicap.NO_SEIZE && isSafe(land, hp);
    }

    /** Whether trading plain blows wins in time, at a cost of under one and a half times the HP that it has. */
    private boolean isSafe(Land land, long hp) {
        Monster monster = state.monstersOf(land).get(0);
        long count = land.monsters();
        long blows = GreedyFighter.blows(state.current, monster) * count;
        long suffered = blows * (count + 1) / 2 - count + 1;
        return blows <= state.rules.fightRounds() && 2 * suffered * GreedyFighter.blow(monster, state.current) < 3 * hp;
    }

    private long spoils(Player loser) {
        return state.forfeitOf(loser)
                + state.lands.belowCastle(loser).stream()
                        .mapToLong(this::worth)
                        .max()
                        .orElse(0);
    }

    long worth(Land land) {
        return land.value() + state.toll(land);
    }
}
