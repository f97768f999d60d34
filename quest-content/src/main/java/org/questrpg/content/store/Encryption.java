package org.questrpg.content.store;

import org.questrpg.content.SaveException;

/**
 * Where a frontend gets the keys to saves in the <a href="https://age-encryption.org/v1">age</a> format, such as by asking
 * for a passphrase. The library has no cipher of its own, and asks for a key only when a file needs one.
 */
public interface Encryption {
    /** The key to try on an encrypted file, which messages call {@code source}. */
    Key existingKey(String source) throws SaveException;

    /** A key for games that have none yet. */
    Key newKey() throws SaveException;

    /** Encrypts and decrypts with one secret. Any thread may call it. */
    interface Key {
        /** An age file with these contents, which messages call {@code target}. */
        byte[] encrypt(byte[] plain, String target) throws SaveException;

        /**
         * The contents of an age file, binary or armored, which messages call {@code source}.
         *
         * @throws SaveException if this key does not open it, or it has been changed
         */
        byte[] decrypt(byte[] encrypted, String source) throws SaveException;
    }
}
