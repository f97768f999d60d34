package org.questrpg.modes.tycoon;

import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** An action with its rule: when it is allowed, and what it does. */
non-sealed interface Decision extends TycoonAction {

    /** Whether it answers this kind of prompt. */
    boolean answers(Phase phase);

    /** Why it is not allowed at a prompt that it answers, if not. It changes nothing. */
    default Optional<Refusal> check(TycoonState state) {
        return Optional.empty();
    }

    /** Does it, up to the next prompt. */
    void perform(TycoonState state, Stage stage);

    /** A decision that changes net worth by a known amount, which its prompt shows. */
    interface Deal extends Decision {

        /** The gold that it takes from the player, or less than 0 for a gain. */
        long cost(TycoonState state);

        /** The lands once it is done. */
        default Lands landsAfter(TycoonState state) {
            return state.lands;
        }

        default Optional<Refusal> checkFunds(TycoonState state) {
            Player player = state.actor();
            return cost(state) <= player.gold()
                    ? Optional.empty()
                    : Refusal.because(
                            Reason.TOO_EXPENSIVE,
                            player.name() + " has " + player.gold() + " gold, and that costs " + cost(state) + ".");
        }

        /** Pays the cost and changes the lands. It gives the gold that was paid. */
        default long close(TycoonState state) {
            long cost = cost(state);
            state.lands = landsAfter(state);
            state.actor().wallet().spend(cost);
            return cost;
        }
    }
}
