package org.questrpg.content.store;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;

/** Writes one game's saves, all of them encrypted if it has a key. */
record SaveFiles<A extends Action, V>(SaveFormat<A, V> format, Encryption.@Nullable Key key) {
    /** Refuses a file that cannot be written, or that holds what a slip in its name must not destroy. */
    void checkReplaceable(Path file) throws SaveException {
        AtomicFile.checkWritable(file);
        byte[] bytes = Files.exists(file) ? AtomicFile.read(file) : new byte[0];
        boolean encrypted = Envelope.of(bytes).isEncrypted();
        byte[] plain = encrypted ? decrypt(bytes, file) : bytes;
        if (bytes.length > 0 && !SaveFormat.resembles(plain)) {
            throw refusal(file, "that file is not a save");
        }
    }

    private byte[] decrypt(byte[] bytes, Path file) throws SaveException {
        if (key == null) {
            throw refusal(file, "that file is encrypted, and this game is not");
        }
        try {
            return key.decrypt(bytes, file.toString());
        } catch (SaveException e) {
            throw refusal(file, "this game's passphrase does not open that file");
        }
    }

    private static SaveException refusal(Path file, String reason) {
        return new SaveException(file.toString(), "not saved: " + reason + ". Choose another name.");
    }

    /** Replaces a file with a save. */
    void write(SavedGame<A, V> game, Path file) throws SaveException {
        byte[] bytes = format.encode(game);
        if (key != null) {
            bytes = key.encrypt(bytes, file.toString());
            Limits.checkSize(bytes, file.toString());
        }
        AtomicFile.write(file, bytes);
    }

    boolean isEncrypting() {
        return key != null;
    }

    /** How the name of a new file should end. */
    String extension() {
        return isEncrypting() ? ".json.age" : ".json";
    }
}
