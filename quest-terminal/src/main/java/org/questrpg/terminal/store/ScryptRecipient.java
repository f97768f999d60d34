package org.questrpg.terminal.store;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.framework.codec.CanonicalBase64;
import com.exceptionfactory.jagged.framework.crypto.CipherKey;
import com.exceptionfactory.jagged.framework.crypto.EncryptedFileKey;
import com.exceptionfactory.jagged.framework.crypto.FileKeyDecryptorFactory;
import com.exceptionfactory.jagged.framework.crypto.FileKeyEncryptorFactory;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.crypto.generators.SCrypt;
import org.questrpg.core.text.Names;

/** The passphrase recipient of the age format: it wraps a file's key with one that scrypt derives. */
final class ScryptRecipient implements RecipientStanzaWriter, RecipientStanzaReader {
    /** 64 MiB of memory, so that a save opens in a heap of 256 MiB. */
    private static final int WORK_FACTOR = 16;

    /** What the age program writes. Each step up doubles the time and memory that a file can demand. */
    private static final int MAX_WORK_FACTOR = 18;

    private static final String TYPE = "scrypt";
    private static final String SALT_LABEL = "age-encryption.org/v1/scrypt";
    private static final int SALT_BYTES = 16;
    private static final int KEY_BYTES = 32;
    private static final int BLOCK_SIZE = 8;
    private static final long BYTES_PER_ROUND = 128L * BLOCK_SIZE;

    private final String passphrase;

    ScryptRecipient(String passphrase) {
        this.passphrase = passphrase;
    }

    @Override
    public Iterable<RecipientStanza> getRecipientStanzas(FileKey fileKey) throws GeneralSecurityException {
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        EncryptedFileKey wrapped = new FileKeyEncryptorFactory()
                .newFileKeyEncryptor()
                .getEncryptedFileKey(fileKey, derive(salt, WORK_FACTOR));
        List<String> arguments =
                List.of(CanonicalBase64.getEncoder().encodeToString(salt), Integer.toString(WORK_FACTOR));
        return List.of(new Stanza(arguments, wrapped));
    }

    @Override
    public FileKey getFileKey(Iterable<RecipientStanza> stanzas) throws GeneralSecurityException {
        List<RecipientStanza> all = Lists.newArrayList(stanzas);
        if (all.size() != 1 || !all.get(0).getType().equals(TYPE)) {
            throw new Refusal("it is not encrypted with a passphrase alone. Decrypt it with age first.");
        }
        List<String> arguments = all.get(0).getArguments();
        if (arguments.size() != 2 || !arguments.get(1).matches("[1-9][0-9]*")) {
            throw new GeneralSecurityException("malformed scrypt arguments");
        }
        byte[] salt = CanonicalBase64.getDecoder().decode(arguments.get(0).getBytes(StandardCharsets.UTF_8));
        if (salt.length != SALT_BYTES) {
            throw new GeneralSecurityException("malformed scrypt salt");
        }
        EncryptedFileKey wrapped = new EncryptedFileKey(all.get(0).getBody());
        CipherKey key = derive(salt, affordable(arguments.get(1)));
        try {
            return new FileKeyDecryptorFactory().newFileKeyDecryptor().getFileKey(wrapped, key);
        } catch (GeneralSecurityException e) {
            throw new Refusal("the passphrase is wrong, or the start of the file has been changed.");
        }
    }

    private static int affordable(String digits) throws Refusal {
        Integer workFactor = Ints.tryParse(digits);
        if (workFactor == null || workFactor > MAX_WORK_FACTOR) {
            throw new Refusal("its work factor is " + Names.quote(digits) + ", and the limit is " + MAX_WORK_FACTOR
                    + ". If you trust the file, decrypt it with age first.");
        }
        return workFactor;
    }

    private CipherKey derive(byte[] salt, int workFactor) throws Refusal {
        long needed = (BYTES_PER_ROUND << workFactor) * 3 / 2;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new Refusal("a work factor of " + workFactor + " needs " + (needed >> 20)
                    + " MiB, which is more memory than Java may use here. Raise -Xmx.");
        }
        byte[] labelled = Bytes.concat(SALT_LABEL.getBytes(StandardCharsets.UTF_8), salt);
        byte[] secret = passphrase.getBytes(StandardCharsets.UTF_8);
        return new CipherKey(SCrypt.generate(secret, labelled, 1 << workFactor, BLOCK_SIZE, 1, KEY_BYTES));
    }

    /** A reason not to open a file, worded for the player. */
    static final class Refusal extends GeneralSecurityException {
        private static final long serialVersionUID = 1;

        Refusal(String reason) {
            super(reason);
        }

        String reason() {
            return Objects.requireNonNull(getMessage());
        }
    }

    private record Stanza(List<String> arguments, EncryptedFileKey wrapped) implements RecipientStanza {
        @Override
        public String getType() {
            return TYPE;
        }

        @Override
        public List<String> getArguments() {
            return arguments;
        }

        @Override
        public byte[] getBody() {
            return wrapped.getEncoded();
        }
    }
}
