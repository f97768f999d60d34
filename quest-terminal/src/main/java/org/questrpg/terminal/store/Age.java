package org.questrpg.terminal.store;

import com.exceptionfactory.jagged.DecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.armor.ArmoredDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.security.GeneralSecurityException;
import java.util.List;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.Envelope;

/** Encrypts with a passphrase, in the age format. Only this class and its recipient load the libraries for that. */
final class Age {
    private Age() {}

    static byte[] encrypt(byte[] plain, String passphrase, String target) throws SaveException {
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

    static byte[] decrypt(byte[] encrypted, String passphrase, String source) throws SaveException {
        DecryptingChannelFactory factory = Envelope.of(encrypted) == Envelope.ARMORED_AGE
                ? new ArmoredDecryptingChannelFactory()
                : new StandardDecryptingChannelFactory();
        try (InputStream in = Channels.newInputStream(factory.newDecryptingChannel(
                Channels.newChannel(new ByteArrayInputStream(encrypted)), List.of(new ScryptRecipient(passphrase))))) {
            return in.readAllBytes();
        } catch (ScryptRecipient.Refusal e) {
            throw new SaveException(source, e.reason(), e);
        } catch (GeneralSecurityException | IOException | RuntimeException e) {
            // The library reports some malformed headers with unchecked exceptions.
            throw new SaveException(source, "the encrypted file has been changed or cut short. Use another copy.", e);
        }
    }
}
