package org.questrpg.content.store;

import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/**
 * A save that holds a possible game.
 *
 * @param saved what it holds
 * @param session the game, resumed from its state
 * @param source what messages call it
 * @param edited whether it has been changed since it was written
 * @param <A> the game's actions
 * @param <V> the game's view
 */
record Reading<A extends Action, V>(SavedGame<A, V> saved, Session<A, V> session, String source, boolean edited) {

    /** The session, unless the save has been changed. */
    Session<A, V> unedited() throws SaveException {
        if (edited) {
            throw new SaveException(
                    source, "the save has been edited or damaged: it does not match its checksum. Use another copy.");
        }
        return session;
    }
}
