package org.questrpg.content.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.questrpg.content.SaveException;

/** Looks like an age file, and opens with one passphrase. */
record PretendEncryption(String passphrase) implements Encryption, Encryption.Key {
    @Override
    public Key existingKey(String source) {
        return this;
    }

    @Override
    public Key newKey() {
        return this;
    }

    @Override
    public byte[] encrypt(byte[] plain, String target) {
        return (heading() + Base64.getEncoder().encodeToString(plain)).getBytes(UTF_8);
    }

    @Override
    public byte[] decrypt(byte[] encrypted, String source) throws SaveException {
        String text = new String(encrypted, UTF_8);
        if (!text.startsWith(heading())) {
            throw new SaveException(source, "the passphrase is wrong.");
        }
        return Base64.getDecoder().decode(text.substring(heading().length()));
    }

    private String heading() {
        return "age-encryption.org/v1\n" + passphrase + "\n";
    }
}
