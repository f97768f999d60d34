package org.questrpg.content.script;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script could not be read, or has stopped at a line. The message names the place and the cause. */
public final class ScriptException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final @Nullable String game;

    ScriptException(String place, String reason, @Nullable String game) {
        super(place + ": " + reason);
        this.reason = reason;
        this.game = game;
    }

    /** The message without the place. */
    public String reason() {
        return reason;
    }

    /** The id of the game that the script is for, if the cause is that it was given to another. */
    public Optional<String> game() {
        return Optional.ofNullable(game);
    }
}
