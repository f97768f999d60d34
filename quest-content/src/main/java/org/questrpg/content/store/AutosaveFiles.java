package org.questrpg.content.store;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.questrpg.content.SaveException;

/**
 * One game's files in the data folder, held by one program at a time. The system frees the lock when a program dies.
 * The lock is a file of its own, because the game's file is replaced now and then.
 */
final class AutosaveFiles implements AutoCloseable {
    static final String JOURNAL = ".journal";
    static final String ENCRYPTED = ".age";
    private static final String DAMAGED = ".damaged";
    private static final String LOCK = ".lock";

    private final Path folder;
    private final String name;
    private final FileChannel lock;

    private AutosaveFiles(Path folder, String name, FileChannel lock) {
        this.folder = folder;
        this.name = name;
        this.lock = lock;
    }

    /** Files that no other game has. */
    static AutosaveFiles create(Path folder) throws SaveException {
        try {
            Files.createDirectories(folder);
            return claim(folder, UUID.randomUUID().toString()).orElseThrow();
        } catch (IOException e) {
            throw FileErrors.notSaved(folder, e);
        }
    }

    /** The files of the game that one of them names, unless it is being played. */
    static Optional<AutosaveFiles> claim(Path file) throws IOException {
        return claim(Objects.requireNonNull(file.getParent()), MoreFiles.getNameWithoutExtension(file));
    }

    private static Optional<AutosaveFiles> claim(Path folder, String name) throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve(name + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held = false;
        try {
            held = channel.tryLock() != null;
            return held ? Optional.of(new AutosaveFiles(folder, name, channel)) : Optional.empty();
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        } finally {
            if (!held) {
                channel.close();
            }
        }
    }

    Path journal() {
        return folder.resolve(name + JOURNAL);
    }

    Path encrypted() {
        return folder.resolve(name + ENCRYPTED);
    }

    /** Keeps a damaged journal under a name that is never listed, replaced or removed. */
    Path keepDamaged(byte[] journal) throws SaveException {
        Path copy = SaveName.unused(folder, name, DAMAGED);
        AtomicFile.write(copy, journal);
        return copy;
    }

    void delete(Path file) throws SaveException {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new SaveException(file.toString(), "could not be removed.", e);
        }
    }

    /** Removes the game. */
    void clear() throws SaveException {
        delete(journal());
        delete(encrypted());
        delete(folder.resolve(name + LOCK));
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException ignored) {
            // Nothing was written to it, and the lock ends with the program at the latest.
        }
    }
}
