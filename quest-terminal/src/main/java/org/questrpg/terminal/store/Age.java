package org.questrpg.terminal.store;

import com.exceptionfactory.jagged.framework.stream.StandardDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.Encryption;

/** Encrypts with a passphrase, in the age format. Only this class and its recipient load the libraries for that. */
final class Age implements Encryption.Key {
    private static final Pattern ARMOR = Pattern.compile(
            "(?:\\xEF\\xBB\\xBF)?\\s*+-----BEGIN AGE ENCRYPTED FILE-----([^-]*+)-----END AGE ENCRYPTED FILE-----\\s*+");

    private final String passphrase;

    Age(String passphrase) {
        this.passphrase = passphrase;
    }

    @Override
    public byte[] encrypt(byte[] plain, String target) throws SaveException {
        ByteArrayOutputStream encrypted = new ByteArrayOutputStream();
        try (OutputStream out = Channels.newOutputStream(new StandardEncryptingChannelFactory()
                .newEncryptingChannel(Channels.newChannel(encrypted), List.of(new ScryptRecipient(passphrase))))) {
            out.write(plain);
        } catch (ScryptRecipient.Refusal e) {
            throw new SaveException(target, "not saved: " + e.reason(), e);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("this Java runtime cannot encrypt", e);
        }
        return encrypted.toByteArray();
    }

    @Override
    public byte[] decrypt(byte[] encrypted, String source) throws SaveException {
        try (InputStream in = Channels.newInputStream(new StandardDecryptingChannelFactory()
                .newDecryptingChannel(
                        Channels.newChannel(new ByteArrayInputStream(withoutArmor(encrypted))),
                        List.of(new ScryptRecipient(passphrase))))) {
            return in.readAllBytes();
        } catch (ScryptRecipient.Refusal e) {
            throw new SaveException(source, e.reason(), e);
        } catch (GeneralSecurityException | IOException | RuntimeException e) {
            // The library reports some malformed headers with unchecked exceptions.
            throw new SaveException(source, "the encrypted file has been changed or cut short. Use another copy.", e);
        }
    }

    /** Not by the library's own reader, which refuses a file that ends just short of a multiple of its buffer. */
    private static byte[] withoutArmor(byte[] file) {
        Matcher armored = ARMOR.matcher(new String(file, StandardCharsets.ISO_8859_1));
        return armored.matches() ? Base64.getMimeDecoder().decode(armored.group(1)) : file;
    }
}
