package org.questrpg.content.store;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What kind of file holds a game, going by its first bytes and never by its name. */
public enum Envelope {
    /** A binary file in the age format. */
    AGE("age-encryption.org/"),
    /** An age file in its text form. */
    ARMORED_AGE("-----BEGIN AGE ENCRYPTED FILE-----"),
    /** A {@link Journal}. */
    JOURNAL("quest-journal "),
    /** Anything else, which had better be a save's JSON. */
    PLAIN("");

    private final String start;

    Envelope(String start) {
        this.start = start;
    }

    /** The kind of a file with these bytes. */
    public static Envelope of(byte[] bytes) {
        return Arrays.stream(values())
                .filter(envelope -> startsWith(bytes, envelope.start))
                .findFirst()
                .orElseThrow();
    }

    static boolean startsWith(byte[] bytes, String start) {
        return start.equals(new String(bytes, 0, Math.min(bytes.length, start.length()), StandardCharsets.US_ASCII));
    }

    String start() {
        return start;
    }

    /** Whether it takes a passphrase to open. */
    public boolean isEncrypted() {
        return this == AGE || this == ARMORED_AGE;
    }
}
