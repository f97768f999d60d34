package org.questrpg.content.store;

import org.questrpg.content.SaveException;

/** How large a save may be. Within these limits, any file is opened or refused in a heap of 256 MiB. */
public final class Limits {
    /** The most bytes in a save, encrypted or not. */
    public static final int MAX_BYTES = 16 << 20;

    /** The most actions in a save. */
    public static final int MAX_ACTIONS = 500_000;

    private Limits() {}

    /** Refuses what is too large to be a save. */
    public static void checkSize(byte[] bytes, String source) throws SaveException {
        checkSize(bytes.length, source);
    }

    static void checkSize(long bytes, String source) throws SaveException {
        if (bytes > MAX_BYTES) {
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
