package org.questrpg.core.board;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.questrpg.core.Range;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;

/** A proposal to end a game, and the seat that must answer it next. Those still in answer in turn order (B27). */
public record Vote(
        @Range(max = 3) int proposer, @Range(max = 3) int voter) {

    /** Reports a proposal. It gives the vote, or none if nobody else is in to be asked. The proposer need not be in. */
    public static Optional<Vote> open(Who proposer, TurnOrder order, IntPredicate isIn, Stage stage) {
        stage.announce(() -> new BoardEvent.EndProposed(proposer));
        return new Vote(proposer.index(), proposer.index()).next(order, isIn);
    }

    /** The vote once this voter has agreed or left, or none if all have now agreed. */
    public Optional<Vote> next(TurnOrder order, IntPredicate isIn) {
        int next = order.after(voter, seat -> seat == proposer || isIn.test(seat));
        return next == proposer ? Optional.empty() : Optional.of(new Vote(proposer, next));
    }
}
