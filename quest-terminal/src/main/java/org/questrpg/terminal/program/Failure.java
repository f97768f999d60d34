package org.questrpg.terminal.program;

/** Ends a command with a message for its user, which names the cause and the mend. */
public final class Failure extends RuntimeException {
    /** The exit status for a bad file, a refused script line or a replay that differs. */
    public static final int BAD_INPUT = 1;

    /** The exit status for wrong flags. */
    public static final int WRONG_USAGE = 2;

    private static final long serialVersionUID = 1;

    /** Why an argument whose letters Java could not decode is refused. */
    public static final String UNDECODABLE =
            "this locale cannot pass such letters. Set a UTF-8 one, as with LC_ALL=C.UTF-8.";

    private final int status;

    private Failure(int status, String message) {
        super(message);
        this.status = status;
    }

    /** A failure with exit status 1. */
    public static Failure of(String message) {
        return new Failure(BAD_INPUT, message);
    }

    /** A failure with exit status 2. */
    public static Failure usage(String message) {
        return new Failure(WRONG_USAGE, message);
    }

    /** The exit status. */
    public int status() {
        return status;
    }
}
