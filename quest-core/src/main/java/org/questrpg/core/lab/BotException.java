package org.questrpg.core.lab;

import org.questrpg.core.IllegalActionException;

/**
 * A bot threw an exception in the lab, which is the cause. The message names the bot, the game's seed and the step. A
 * bot's illegal move is told of in the same way by an {@link IllegalActionException}.
 */
public final class BotException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    BotException(String message, RuntimeException cause) {
        super(message, cause);
    }
}
