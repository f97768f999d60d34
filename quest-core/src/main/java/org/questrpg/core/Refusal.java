package org.questrpg.core;

import java.util.Optional;

/**
 * Why an action is not allowed.
 *
 * @param reason the code, for programs
 * @param message a sentence for people; its wording may change between releases
 */
public record Refusal(Reason reason, String message) {
    /** The result of a check that failed. */
    public static Optional<Refusal> because(Reason reason, String message) {
        return Optional.of(new Refusal(reason, message));
    }
}
