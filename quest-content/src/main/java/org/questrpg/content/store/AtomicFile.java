package org.questrpg.content.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;
import org.questrpg.content.SaveException;

/** Reads and replaces whole files, so that nobody ever sees half of one. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Reads a file of at most 16 MiB, which is the limit for a save. */
    public static byte[] read(Path file) throws SaveException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(Limits.MAX_BYTES + 1);
        } catch (IOException e) {
            throw new SaveException(file.toString(), FileErrors.reading(file.toString(), e), e);
        }
        Limits.checkSize(bytes, file.toString());
        return bytes;
    }

    /** Replaces a file, or the one that it links to, and returns once it is on the disk. A new file is private. */
    public static void write(Path file, byte[] bytes) throws SaveException {
        replace(file, temporary -> Files.write(temporary, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC));
    }

    /** Fails now for a file that {@link #write} could not write later: no folder, no permission, or not a file. */
    public static void checkWritable(Path file) throws SaveException {
        try {
            Files.delete(temporaryBeside(target(file)));
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
    }

    static void replace(Path file, Filler filler) throws SaveException {
        try {
            Path target = target(file);
            Path temporary = temporaryBeside(target);
            try {
                filler.fill(temporary);
                keepPermissions(target, temporary);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
            syncFolder(folderOf(target));
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
    }

    private static Path temporaryBeside(Path target) throws IOException {
        return Files.createTempFile(folderOf(target), ".saving-", ".tmp");
    }

    private static Path folderOf(Path target) {
        return Objects.requireNonNull(target.getParent());
    }

    private static Path target(Path file) throws IOException {
        if (!Files.exists(file)) {
            return file.toAbsolutePath();
        }
        // A rename would replace these too, though it could not write to them.
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "this is a folder" : "this is not an ordinary file");
        }
        if (!Files.isWritable(file)) {
            throw new IOException("the file is read-only");
        }
        return file.toRealPath();
    }

    private static void keepPermissions(Path old, Path replacement) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
            // A memory stick's file system gives every file the same, and refuses to be asked.
            if (!permissions.equals(Files.getPosixFilePermissions(replacement))) {
                Files.setPosixFilePermissions(replacement, permissions);
            }
        }
    }

    /** The new name lasts through a power cut only once the folder is synced too. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder. The file is whole either way.
        }
    }

    /** Writes the new contents to a file beside the old one. */
    interface Filler {
        void fill(Path temporary) throws IOException;
    }
}
