package org.questrpg.content.store;

import org.questrpg.content.SaveException;
import org.questrpg.content.text.Figures;

/** How large a save may be. Within these limits, any file is opened or refused in a heap of 256 MiB. */
final class Limits {
    /** The most bytes in a save, encrypted or not. */
    static final int MAX_BYTES = 16 << 20;

    /** The most actions in a save. */
    static final int MAX_ACTIONS = 500_000;

    static final String IN_WORDS = Figures.count(MAX_ACTIONS, "action") + " or " + (MAX_BYTES >> 20) + " MiB";

    private Limits() {}

    /** Refuses what is too large to be a save. */
    static void checkSize(byte[] bytes, String source) throws SaveException {
        if (bytes.length > MAX_BYTES) {
            throw new SaveException(source, "too large for a save: the limit is " + (MAX_BYTES >> 20) + " MiB.");
        }
    }

    static void checkActions(int actions, String source) throws SaveException {
        if (actions > MAX_ACTIONS) {
            throw new SaveException(
                    source,
                    "too long for a save: it has " + actions + " actions, and the limit is " + MAX_ACTIONS + ".");
        }
    }
}
