package org.questrpg.content.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.text.Text;
import org.questrpg.core.Errand;

/**
 * What a typed line comes to.
 *
 * @param <A> the game's actions
 */
public sealed interface Response<A> {
    /** An action for the caller to apply. The match may still refuse it. */
    record Play<A>(A action) implements Response<A> {}

    /**
     * A free command that has been carried out.
     *
     * @param lines the answer for people
     * @param fields the answer for programs, in order
     * @param errand what {@code auto} has started, after which the session has actions to play
     */
    record Reply<A>(FreeCommand command, List<Text> lines, Map<String, Object> fields, Optional<Errand> errand)
            implements Response<A> {
        /** An answer that starts no errand. */
        public Reply(FreeCommand command, List<Text> lines, Map<String, Object> fields) {
            this(command, lines, fields, Optional.empty());
        }
    }

    /** The player wants the game saved, in a file of this name or, if that is empty, in the usual place. */
    record Save<A>(String file) implements Response<A> {}

    /** The player wants to leave. */
    record Quit<A>() implements Response<A> {}
}
