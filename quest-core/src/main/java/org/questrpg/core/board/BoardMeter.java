package org.questrpg.core.board;

import org.questrpg.core.Event;
import org.questrpg.core.Meter;
import org.questrpg.core.Scorecard;
import org.questrpg.core.combat.CombatEvent;

/** Tells the lab how long a game was, and when and to whom each player went out. */
final class BoardMeter implements Meter<BoardAction> {
    private static final int ROUNDS_IN_A_ROW = 20;

    private final BoardState state;
    private final Scorecard card;
    private int round;
    private boolean inDuel;

    BoardMeter(BoardState state, Scorecard card) {
        this.state = state;
        this.card = card;
    }

    @Override
    public void chosen(BoardAction action) {
        round = state.round; // By the time of its headlines, the next round may have begun.
    }

    @Override
    public void headline(Event event) {
        if (event instanceof CombatEvent.BattleEnded battle) {
            inDuel = !battle.attackers().get(0).monster()
                    && !battle.defenders().get(0).monster();
        } else if (event instanceof BoardEvent.Eliminated out) {
            int before = (round - 1) / ROUNDS_IN_A_ROW * ROUNDS_IN_A_ROW;
            card.lost((inDuel ? "in a duel" : "to a monster") + ", rounds " + (before + 1) + "-"
                    + (before + ROUNDS_IN_A_ROW));
            if (out.laps() == 0) {
                card.outInFirstLap();
            }
        } else if (event instanceof BoardEvent.GameEnded ended) {
            card.rounds(ended.round());
        }
    }
}
