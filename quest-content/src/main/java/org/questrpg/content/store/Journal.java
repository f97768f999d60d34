package org.questrpg.content.store;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.core.internal.Engine;

/**
 * Keeps a game in a file as it is played: a save, and after it a line for each {@link #append}. An append costs the same
 * however long the game is. It outlasts the program at once, and a power cut after {@link #sync}.
 *
 * <p>A line holds only actions, but for one in every hundred, which holds the state too, so opening a journal plays fewer
 * than a hundred actions again. {@link SaveFormat#decode} opens it. A journal that would outgrow the limit of a save is
 * replaced by one that starts from the game as it stands, which is a fraction of the size.
 */
public final class Journal implements AutoCloseable {
    static final String NAME = "quest-journal ";
    static final String HEADING = NAME + "1\n";

    private final Path file;
    private final Session<?, ?> session;
    private final Start start;

    /** Held to sync the file or to replace it, and not to append. */
    private final Object opening = new Object();

    /** Not a channel, which an interrupt of the calling thread would close for good. */
    private volatile @Nullable RandomAccessFile out;

    private long length;
    private int step;
    private int checkpointStep;
    private Position position;
    private volatile boolean closed;

    private Journal(Path file, Session<?, ?> session, Start start) {
        this.file = file;
        this.session = session;
        this.start = start;
        this.position = Position.of(session);
    }

    /** Replaces a file with a journal of a session as it is, atomically and synced. */
    public static <A extends Action, V> Journal create(Path file, SaveFormat<A, V> format, Session<A, V> session)
            throws SaveException {
        Journal journal = new Journal(file, session, () -> JournalEntry.frame(format.members(SavedGame.of(session))));
        journal.rewrite();
        return journal;
    }

    private synchronized void rewrite() throws SaveException {
        checkOpen();
        byte[] bytes = Bytes.concat(HEADING.getBytes(StandardCharsets.US_ASCII), start.line());
        Limits.checkSize(bytes, file.toString());
        synchronized (opening) {
            release(); // Windows cannot replace a file that is open.
            AtomicFile.write(file, bytes);
            length = bytes.length;
            step = session.match().step();
            checkpointStep = step;
            position = Position.of(session);
            open();
        }
    }

    private RandomAccessFile open() throws SaveException {
        synchronized (opening) {
            checkOpen();
            try {
                RandomAccessFile current = out != null ? out : new RandomAccessFile(file.toFile(), "rw");
                out = current;
                return current;
            } catch (IOException e) {
                throw FileErrors.notSaved(file, e);
            }
        }
    }

    private void checkOpen() throws SaveException {
        if (closed) {
            throw new SaveException(file.toString(), "not saved: the journal has been closed.");
        }
    }

    private void release() throws SaveException {
        RandomAccessFile current = out;
        try (current) {
            out = null;
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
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
        boolean isCheckpoint =
                !hashes.isEmpty() || !now.bots().equals(position.bots()) || now.helped() != position.helped();
        if (actions.isEmpty() && !isCheckpoint) {
            return;
        }
        if (!write(new JournalEntry(
                actions, isCheckpoint ? Optional.of(JournalEntry.Checkpoint.of(hashes, now)) : Optional.empty()))) {
            rewrite();
            return;
        }
        step = engine.step();
        checkpointStep = isCheckpoint ? step : checkpointStep;
        position = now;
    }

    /** Adds a line, unless the file has no room for it. */
    private boolean write(JournalEntry entry) throws SaveException {
        byte[] line = JournalEntry.frame(entry);
        if (length + line.length > Limits.MAX_BYTES) {
            return false;
        }
        RandomAccessFile current = out;
        current = current != null ? current : open();
        try {
            current.seek(length); // Over whatever a failed write left behind.
            current.write(line);
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
        length += line.length;
        return true;
    }

    /** Returns once all that was appended is on the disk. Any thread may call it, and it holds up no ordinary append. */
    public void sync() throws SaveException {
        synchronized (opening) {
            RandomAccessFile current = open();
            try {
                current.getFD().sync();
            } catch (IOException e) {
                throw FileErrors.notSaved(file, e);
            }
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
        try {
            if (step > checkpointStep) {
                write(new JournalEntry(List.of(), Optional.of(JournalEntry.Checkpoint.of(List.of(), position))));
            }
            sync();
        } finally {
            closed = true;
            release();
        }
    }

    /** Gives a journal's first line, which is the game's save as it stands. */
    private interface Start {
        byte[] line() throws SaveException;
    }
}
