package org.questrpg.terminal.play;

import java.util.List;
import java.util.Map;
import org.questrpg.content.text.Text;

/**
 * What a typed line comes to.
 *
 * @param <A> the game's actions
 */
public sealed interface Response<A> {
    /** An action for the caller to apply. The match may still refuse it. */
    record Play<A>(A action) implements Response<A> {}

    /**
     * A free command that has been carried out. After {@code auto}, the session has actions to play.
     *
     * @param lines the answer for people
     * @param fields the answer for programs, in order
     */
    record Reply<A>(FreeCommand command, List<Text> lines, Map<String, Object> fields) implements Response<A> {}

    /** The player wants to leave. */
    record Quit<A>() implements Response<A> {}
}
