package org.questrpg.terminal.store;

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
import org.questrpg.content.store.AtomicFile;

/**
 * One game's place in the data folder, held by one program at a time. The system frees the lock when a program dies.
 * It is a file of its own, because the game's file is replaced now and then.
 */
final class Slot implements AutoCloseable {
    static final String JOURNAL = ".journal";
    static final String ENCRYPTED = ".age";
    private static final String LOCK = ".lock";

    private final Path folder;
    private final String name;
    private final FileChannel lock;

    private Slot(Path folder, String name, FileChannel lock) {
        this.folder = folder;
        this.name = name;
        this.lock = lock;
    }

    /** A place that no other game has. */
    static Slot create(Path folder) throws SaveException {
        try {
            Files.createDirectories(folder);
            return claim(folder, UUID.randomUUID().toString()).orElseThrow();
        } catch (IOException e) {
            throw AtomicFile.notSaved(folder, e);
        }
    }

    /** The place of a game's file, unless that game is being played. */
    static Optional<Slot> claim(Path file) throws IOException {
        return claim(Objects.requireNonNull(file.getParent()), MoreFiles.getNameWithoutExtension(file));
    }

    private static Optional<Slot> claim(Path folder, String name) throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve(name + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held = false;
        try {
            held = channel.tryLock() != null;
            return held ? Optional.of(new Slot(folder, name, channel)) : Optional.empty();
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
