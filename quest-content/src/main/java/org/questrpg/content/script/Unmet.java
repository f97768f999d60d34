package org.questrpg.content.script;

/** An expectation is not so, or is not understood. {@link Script} adds the place. */
final class Unmet extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unmet(String reason) {
        super(reason);
    }
}
