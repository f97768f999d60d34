package org.questrpg.core.board;

import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.dice.Purpose;

/** The course of a turn: the roll, what the tile brings, and the passing of play. */
record Turns(BoardState state) {
    static final int DIE = 6;

    /** A player moves by one die, and gains a level on passing START (B5, B6). */
    void roll(Stage stage) {
        Player player = state.current;
        int die = stage.dice().between(Purpose.MOVE, 1, DIE);
        int from = player.position;
        player.position = (from + die) % Ring.SIZE;
        Tile tile = state.ring.at(player.position);
        stage.announce(() -> new BoardEvent.Rolled(player.who(), die, from, player.position, tile));
        if (player.position < from) {
            player.laps++;
            stage.announce(() -> new BoardEvent.PassedStart(player.who()));
            player.experience().grantLevel(player, stage);
        }
        switch (tile) {
            case START -> endTurn(stage);
            case SHOP -> state.visiting = true;
            case CHEST -> {
                state.content.chest.award(player, stage);
                endTurn(stage);
            }
            default -> landInTheOpen(player, tile, stage);
        }
    }

    /** One rival of the duel level means a duel; else an EMPTY tile is a rest, and monsters attack unless there is a crowd. */
    private void landInTheOpen(Player player, Tile tile, Stage stage) {
        int others = 0;
        Player rival = player;
        for (Player other : state.players) {
            if (other.position == player.position && other.isStanding() && !other.equals(player)) {
                others++;
                rival = other;
            }
        }
        if (others == 1 && Math.min(player.level(), rival.level()) >= state.content.rules.duelLevel()) {
            state.encounter = Encounter.duel(player, rival, state.content.battleRules, stage);
        } else if (tile == Tile.EMPTY) {
            state.visiting = true;
        } else if (others > 1) {
            stage.announce(() -> new BoardEvent.Crowded(player.who()));
            endTurn(stage);
        } else {
            state.encounter = Encounter.withMonsters(state, tile.monsters(), stage);
        }
        if (state.encounter != null) {
            settleIfOver(state.encounter, stage); // With statuses in play, a battle may end before anybody chooses.
        }
    }

    /** Plays the battle on from an action, and ends the turn with it. */
    void endBattleAction(Stage stage) {
        Encounter encounter = state.encounter();
        encounter.battle().endAction(stage);
        settleIfOver(encounter, stage);
    }

    void settleIfOver(Encounter encounter, Stage stage) {
        Optional<Battle.Result> result = encounter.battle().result();
        if (result.isPresent()) {
            Player beaten = encounter.settle(result.get(), state.content, stage);
            if (beaten != null) {
                announceOut(beaten, stage);
            }
            endTurn(stage);
        }
    }

    /** Resigning in a battle is losing it; so it cannot cheat a duel's winner of the reward (B27). */
    void resign(Player player, Stage stage) {
        stage.announce(() -> new BoardEvent.Resigned(player.who()));
        player.setHp(0);
        if (state.encounter != null && state.encounter.involves(player)) {
            endBattleAction(stage);
            return;
        }
        announceOut(player, stage);
        if (player.equals(state.current) || state.playersIn() == 1) {
            endTurn(stage);
        }
    }

    private void announceOut(Player player, Stage stage) {
        stage.headline(() -> new BoardEvent.Eliminated(player.who(), player.laps));
    }

    /** Play passes on, unless one player is left or the last round is over (B26, B28). */
    void endTurn(Stage stage) {
        state.visiting = false;
        state.encounter = null;
        if (state.playersIn() == 1) {
            Ranking.finish(state, Outcome.Ending.LAST_STANDING, stage);
            return;
        }
        Player next = state.players.get(state.order.after(state.current.seat(), state::isIn));
        boolean roundIsOver = state.order.placeOf(next.seat()) < state.order.placeOf(state.current.seat());
        if (roundIsOver && state.round >= state.content.rules.maxRounds()) {
            Ranking.finish(state, Outcome.Ending.ROUND_LIMIT, stage);
            return;
        }
        state.round += roundIsOver ? 1 : 0;
        state.current = next;
        next.overruled = false;
        stage.announce(() -> new BoardEvent.TurnStarted(next.who(), state.round));
    }
}
