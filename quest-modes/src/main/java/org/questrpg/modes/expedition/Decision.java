package org.questrpg.modes.expedition;

import java.util.Optional;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;

/** An action with its rule. */
non-sealed interface Decision extends ExpeditionAction {
    /** When it can be taken. */
    ExpeditionView.Phase phase();

    /** Why it is not allowed, in its phase. It changes nothing. */
    Optional<Refusal> check(Run run);

    void perform(Run run, Stage stage);
}
