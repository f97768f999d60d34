package org.questrpg.core;

/** An action was refused, and nothing has changed. The message says why and what would work. */
public final class IllegalActionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The refusal's code. */
    private final Reason reason;

    /** Refuses an action, with a sentence for people. */
    public IllegalActionException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** The refusal's code. */
    public Reason reason() {
        return reason;
    }
}
