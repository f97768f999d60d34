package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.Vote;
import org.questrpg.core.combat.Relics;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** The ways to stop early (T25, T26). Resigning and proposing are accepted, but never listed as legal. */
final class ExitActions {
    private ExitActions() {}

    /** The player's lands turn wild, a fight of theirs ends with no winner, and the turn is over (T25). */
    record Resign() implements Decision {
        @Override
        public String text() {
            return "resign";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase != Phase.VOTE;
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Player player = state.actor();
            stage.announce(() -> new BoardEvent.Resigned(player.who()));
            if (state.fight != null) {
                state.battle().callOff(stage);
            }
            player.resigned = true;
            player.wallet().setBalance(0);
            player.setRelics(new Relics(player.relics().owned(), List.of()));
            state.lands.of(player).forEach(land -> state.put(land.abandoned()));
            new Turns(state, stage).end();
        }
    }

    record ProposeEnd() implements Decision {
        @Override
        public String text() {
            return "propose-end";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase != Phase.VOTE;
        }

        @Override
        public Optional<Refusal> check(TycoonState state) {
            return state.actor().overruled
                    ? Refusal.because(Reason.NOT_NOW, "Your proposal was refused. You may ask again on your next turn.")
                    : Optional.empty();
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            state.vote = Vote.open(state.actor().who(), state.order, state::isIn, stage)
                    .orElseThrow();
        }
    }

    /** One refusal ends the vote. If all who are still in agree, they are ranked at once (T26). */
    record Answer(boolean agrees) implements Decision {
        @Override
        public String text() {
            return agrees ? "agree" : "refuse";
        }

        @Override
        public boolean answers(Phase phase) {
            return phase == Phase.VOTE;
        }

        @Override
        public void perform(TycoonState state, Stage stage) {
            Vote vote = Objects.requireNonNull(state.vote);
            stage.announce(() -> new BoardEvent.Voted(state.actor().who(), agrees));
            state.vote = agrees ? vote.next(state.order, state::isIn).orElse(null) : null;
            if (!agrees) {
                state.players.get(vote.proposer()).overruled = true;
            } else if (state.vote == null) {
                new Turns(state, stage).finish(Outcome.Ending.AGREED);
            }
        }
    }
}
