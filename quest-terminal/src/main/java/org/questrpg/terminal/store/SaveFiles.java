package org.questrpg.terminal.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.Envelope;
import org.questrpg.content.store.Limits;
import org.questrpg.content.store.Reading;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.content.store.SavedGame;
import org.questrpg.core.Action;

/**
 * Reads and writes the files of one game, plain or encrypted. Once it knows a passphrase, all that it writes is
 * encrypted, so that a game which was opened from an encrypted file never reaches the disk in the clear.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class SaveFiles<A extends Action, V> {
    private final SaveFormat<A, V> format;
    private final Passphrases passphrases;
    private volatile @Nullable String passphrase;

    /** Takes a passphrase from the environment, or else asks at the console when one is needed. */
    public SaveFiles(SaveFormat<A, V> format, Map<String, String> environment) {
        this(format, new Passphrases(environment));
    }

    SaveFiles(SaveFormat<A, V> format, Passphrases passphrases) {
        this.format = format;
        this.passphrases = passphrases;
    }

    /** Encrypts from now on, asking for a new passphrase unless a file has been opened with one. */
    public void encrypt() throws SaveException {
        if (passphrase == null) {
            passphrase = passphrases.fresh();
        }
    }

    boolean isEncrypting() {
        return passphrase != null;
    }

    /** Reads a save, an encrypted save or a journal. */
    public Reading<A, V> read(Path file) throws SaveException {
        return read(file, file.toString());
    }

    Reading<A, V> read(Path file, String source) throws SaveException {
        byte[] bytes = AtomicFile.read(file);
        if (Envelope.of(bytes).isEncrypted()) {
            String key = passphrases.existing(source);
            Reading<A, V> reading = format.read(Age.decrypt(bytes, key, source), source);
            passphrase = key;
            return reading;
        }
        return format.read(bytes, source);
    }

    /** Refuses a file that holds something other than a game, which a slip in its name must not destroy. */
    public static void checkReplaceable(Path file) throws SaveException {
        byte[] bytes = Files.isRegularFile(file) ? AtomicFile.read(file) : new byte[0];
        if (bytes.length > 0 && !SaveFormat.resembles(bytes)) {
            throw new SaveException(file.toString(), "not saved: that file is not a save. Choose another name.");
        }
    }

    /** Replaces a file with a save. */
    public void write(SavedGame<A, V> game, Path file) throws SaveException {
        byte[] bytes = format.encode(game);
        String key = passphrase;
        if (key != null) {
            bytes = Age.encrypt(bytes, key, file.toString());
            Limits.checkSize(bytes, file.toString());
        }
        AtomicFile.write(file, bytes);
    }

    /** How the name of a file that is written now should end. */
    String extension() {
        return isEncrypting() ? ".json.age" : ".json";
    }
}
