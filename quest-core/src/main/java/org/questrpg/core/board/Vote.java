package org.questrpg.core.board;

import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;

/** A proposal to end the game, and the seat that must answer it next. Play waits beneath it (B27). */
record Vote(int proposer, int voter) {
    static void open(BoardState state, Player proposer, Stage stage) {
        stage.announce(() -> new BoardEvent.EndProposed(proposer.who()));
        new Vote(proposer.seat(), proposer.seat()).passOn(state, stage);
    }

    void answer(BoardState state, boolean agrees, Stage stage) {
        stage.announce(() -> new BoardEvent.Voted(state.players.get(voter).who(), agrees));
        if (agrees) {
            passOn(state, stage);
        } else {
            state.players.get(proposer).overruled = true;
            state.vote = null;
        }
    }

    /** Asks the next player who is still in, or ends the game when all have agreed. */
    void passOn(BoardState state, Stage stage) {
        int next = state.order.after(voter, state.players).seat();
        if (next == proposer) {
            Ranking.finish(state, Outcome.Ending.AGREED, stage);
        } else {
            state.vote = new Vote(proposer, next);
        }
    }
}
