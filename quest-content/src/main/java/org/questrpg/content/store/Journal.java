package org.questrpg.content.store;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.core.internal.Engine;

/**
 * Keeps a game in a file as it is played: a save, and after it a line for each {@link #append}. An append costs the same
 * however long the game is. It outlasts the program at once, and a power cut after {@link #sync}.
 *
 * <p>A line holds only actions, but for one in every hundred, which holds the state too. So a journal never has to be
 * compacted in play, and opening it plays fewer than a hundred actions again.
 */
public final class Journal implements AutoCloseable {
    static final String HEADING = Envelope.JOURNAL.start() + "1\n";

    private final Path file;
    private final Session<?, ?> session;

    /** Not a channel, which an interrupt of the calling thread would close for good. */
    private final RandomAccessFile out;

    private long length;
    private int step;
    private int checkpointStep;
    private Position position;
    private boolean closed;

    private Journal(Path file, Session<?, ?> session, long length) throws IOException {
        this.file = file;
        this.session = session;
        this.out = new RandomAccessFile(file.toFile(), "rw");
        this.length = length;
        this.step = session.match().step();
        this.checkpointStep = step;
        this.position = Position.of(session);
    }

    /** Replaces a file with a journal of a session as it is, atomically and synced. */
    public static <A extends Action, V> Journal create(Path file, SaveFormat<A, V> format, Session<A, V> session)
            throws SaveException {
        byte[] start = Bytes.concat(
                HEADING.getBytes(StandardCharsets.US_ASCII), JournalEntry.frame(format.members(SavedGame.of(session))));
        Limits.checkSize(start, file.toString());
        AtomicFile.write(file, start);
        try {
            return new Journal(file, session, start.length);
        } catch (IOException e) {
            throw AtomicFile.notSaved(file, e);
        }
    }

    /** Opens a journal that was synced after every append, at its last whole line. The file is only read. */
    public static <A extends Action, V> Session<A, V> readSynced(Path file, SaveFormat<A, V> format)
            throws SaveException {
        byte[] bytes = AtomicFile.read(file);
        JournalReader.refuseGaps(bytes, file.toString());
        return JournalReader.read(bytes, file.toString(), format);
    }

    /**
     * Adds what the session has done since the last call, and its bots: all of it or none. After a failure the file
     * still opens, and the next call makes up for it. Call it on the session's thread.
     */
    public synchronized void append() throws SaveException {
        Engine<?, ?> engine = Engine.of(session.match());
        Limits.checkActions(engine.step(), file.toString());
        Position now = Position.of(session);
        List<String> actions = engine.actionsSince(step);
        List<String> hashes = engine.hashesSince(step);
        boolean isCheckpoint = !hashes.isEmpty() || !now.bots().equals(position.bots());
        if (actions.isEmpty() && !isCheckpoint) {
            return;
        }
        write(new JournalEntry(
                actions, isCheckpoint ? Optional.of(JournalEntry.Checkpoint.of(hashes, now)) : Optional.empty()));
        step = engine.step();
        checkpointStep = isCheckpoint ? step : checkpointStep;
        position = now;
    }

    private void write(JournalEntry entry) throws SaveException {
        byte[] line = JournalEntry.frame(entry);
        Limits.checkSize(length + line.length, file.toString());
        try {
            out.seek(length); // Over whatever a failed write left behind.
            out.write(line);
            length += line.length;
        } catch (IOException e) {
            throw AtomicFile.notSaved(file, e);
        }
    }

    /** Returns once all that was appended is on the disk. Any thread may call it, and it holds up no append. */
    public void sync() throws SaveException {
        try {
            out.getFD().sync();
        } catch (IOException e) {
            throw AtomicFile.notSaved(file, e);
        }
    }

    /**
     * Adds the state as of the last append, so that the game will open with no action played again, then syncs and
     * closes. It never looks at the session, which may be in the middle of an action, so any thread may call it.
     */
    @Override
    public synchronized void close() throws SaveException {
        if (closed) {
            return;
        }
        closed = true;
        try (out) {
            if (step > checkpointStep) {
                write(new JournalEntry(List.of(), Optional.of(JournalEntry.Checkpoint.of(List.of(), position))));
            }
            sync();
        } catch (SaveException e) {
            throw e;
        } catch (IOException e) {
            throw AtomicFile.notSaved(file, e);
        }
    }
}
