package org.questrpg.content.store;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/**
 * Keeps one game in its files without making the player wait. A plain game is appended to a journal after each action,
 * and synced in the background. An age file cannot be appended to, so an encrypted game is written whole, in the
 * background too.
 */
final class Autosave<A extends Action, V> {
    private static final Duration PERIOD = Duration.ofSeconds(2);

    private final AutosaveFiles held;
    private final SaveFiles<A, V> files;
    private final Transcript<A, V> transcript;
    private final @Nullable Journal journal;
    private final ScheduledExecutorService background = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("autosave").build());
    private final AtomicBoolean unflushed = new AtomicBoolean(true);
    private volatile @Nullable SaveException flushFailure;

    /** Starts to save a session, of which the caller keeps the transcript up to date. */
    Autosave(AutosaveFiles held, SaveFiles<A, V> files, Session<A, V> session, Transcript<A, V> transcript)
            throws SaveException {
        this.held = held;
        this.files = files;
        this.transcript = transcript;
        this.journal = files.isEncrypting() ? null : Journal.create(held.journal(), files.format(), session);
        Future<?> unused = background.scheduleWithFixedDelay(this::flush, 0, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Notes what has been played, and reports a failure here or in the background. */
    void record() throws SaveException {
        if (journal != null) {
            journal.append();
        }
        unflushed.set(true);
        throwFlushFailure();
    }

    private synchronized void flush() {
        if (!unflushed.getAndSet(false)) {
            return;
        }
        try {
            if (journal != null) {
                journal.sync();
            } else {
                files.write(transcript.latest(), held.encrypted());
                held.delete(held.journal()); // The game may have been a plain one until now.
            }
            flushFailure = null;
        } catch (SaveException e) {
            unflushed.set(true);
            flushFailure = e;
        }
    }

    private void throwFlushFailure() throws SaveException {
        SaveException failure = flushFailure;
        if (failure != null) {
            throw failure;
        }
    }

    /** Puts what is left on the disk, and stops. Any thread may call it. */
    synchronized void close() throws SaveException {
        background.shutdown();
        flush();
        if (journal != null) {
            journal.close();
        }
        throwFlushFailure();
    }
}
