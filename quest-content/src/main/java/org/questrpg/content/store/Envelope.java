package org.questrpg.content.store;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** What kind of file holds a game, going by its first bytes and never by its name. */
enum Envelope {
    /** A file in the age format: binary, or text that may have been pasted into an editor. */
    AGE,
    /** A {@link Journal}. */
    JOURNAL,
    /** Anything else, which had better be a save's JSON. */
    PLAIN;

    private static final int START_LENGTH = 1024;
    private static final Pattern AGE_START =
            Pattern.compile("age-encryption\\.org/|\uFEFF?\\s*-----BEGIN AGE ENCRYPTED FILE-----");

    static Envelope of(byte[] bytes) {
        if (AGE_START.matcher(start(bytes)).lookingAt()) {
            return AGE;
        }
        return start(bytes).startsWith(Journal.NAME) ? JOURNAL : PLAIN;
    }

    /** The first bytes of a file, as text. */
    static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, START_LENGTH), StandardCharsets.UTF_8);
    }

    boolean isEncrypted() {
        return this == AGE;
    }
}
