package org.questrpg.web.room;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.store.AtomicFile;

/**
 * The folder that holds the rooms: {@code ID.json} for a roster, {@code ID.journal} for its match, and
 * {@code ID.last.json} for the save of the match before a rematch.
 */
final class RoomFiles implements AutoCloseable {
    private static final String ROSTER = ".json";
    private static final String JOURNAL = ".journal";

    private final Path folder;
    private final FileChannel lock;

    /** Takes the folder for this server alone: two would each overwrite what the other had acknowledged. */
    RoomFiles(Path folder) throws IOException {
        this.folder = folder;
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException(folder + ": cannot keep rooms in this folder. Choose another with --data.", e);
        }
        if (!tryLock()) {
            lock.close();
            throw new IOException(
                    folder + ": another server keeps its rooms here. Stop it, or choose another folder with --data.");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    boolean has(String id) {
        return Secrets.ROOM_ID.matcher(id).matches() && Files.exists(roster(id));
    }

    List<String> ids() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(ROSTER))
                    .map(name -> name.substring(0, name.length() - ROSTER.length()))
                    .filter(Secrets.ROOM_ID.asMatchPredicate())
                    .toList();
        }
    }

    Roster read(String id) throws IOException {
        return Json.read(AtomicFile.read(roster(id)), Roster.class);
    }

    void write(String id, Roster roster) throws IOException {
        AtomicFile.write(roster(id), Json.pretty(roster).getBytes(StandardCharsets.UTF_8));
    }

    Path journal(String id) {
        return folder.resolve(id + JOURNAL);
    }

    Path lastSave(String id) {
        return folder.resolve(id + ".last.json");
    }

    Instant lastChanged(String id) {
        return Instant.ofEpochMilli(Math.max(
                roster(id).toFile().lastModified(), journal(id).toFile().lastModified()));
    }

    void delete(String id) throws IOException {
        Files.deleteIfExists(lastSave(id));
        Files.deleteIfExists(journal(id));
        Files.deleteIfExists(roster(id));
    }

    private Path roster(String id) {
        return folder.resolve(id + ROSTER);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
