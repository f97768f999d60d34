package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;

/** Who wins: of those still in, the highest level, then the most gold. Players equal in both share it (B26 to B28). */
final class Ranking {
    private static final Comparator<Player> RANK = Comparator.comparing(Player::isStanding)
            .thenComparingInt(Player::level)
            .thenComparingLong(player -> player.wallet().balance());

    private Ranking() {}

    static Outcome outcome(List<Player> players, Outcome.Ending ending) {
        Player best = Collections.max(players, RANK);
        List<Integer> winners = new ArrayList<>();
        for (Player player : players) {
            if (RANK.compare(player, best) == 0) {
                winners.add(player.seat());
            }
        }
        return new Outcome(ending, winners);
    }

    static void finish(BoardState state, Outcome.Ending ending, Stage stage) {
        Outcome outcome = outcome(state.players, ending);
        state.outcome = Optional.of(outcome);
        state.visiting = false;
        state.encounter = null;
        state.vote = null;
        stage.headline(() -> new BoardEvent.GameEnded(
                ending,
                List.copyOf(Lists.transform(
                        outcome.winners(), seat -> state.players.get(seat).who())),
                state.round));
    }
}
