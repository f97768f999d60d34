package org.questrpg.terminal.simulate;

import java.time.Duration;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.questrpg.content.report.Run;
import org.questrpg.content.report.Trial;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.lab.BotException;
import org.questrpg.core.lab.Tally;
import org.questrpg.terminal.program.Failure;

/** Shares a batch of games out among threads. Which thread plays which game makes no difference to the tally. */
final class Runner {
    private static final long SHARE_NANOS = 20_000_000;
    private static final long REDRAW_MILLIS = 100;

    private final Trial trial;
    private final Batch batch;
    private final int threads;
    private final AtomicLong handedOut = new AtomicLong();
    private final AtomicLong played = new AtomicLong();

    Runner(Trial trial, Batch batch, int threads) {
        this.trial = trial;
        this.batch = batch;
        this.threads = threads;
    }

    Run run(ProgressBar progress) throws InterruptedException {
        long start = System.nanoTime();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<Tally> workers = new ExecutorCompletionService<>(pool);
            for (int i = 0; i < threads; i++) {
                workers.submit(this::work);
            }
            Tally tally = nothing();
            for (int finished = 0; finished < threads; ) {
                Future<Tally> worker = workers.poll(REDRAW_MILLIS, TimeUnit.MILLISECONDS);
                if (worker == null) {
                    progress.show(played.get(), System.nanoTime() - start);
                } else {
                    tally = tally.merge(worker.get());
                    finished++;
                }
            }
            return new Run(trial, batch.seed(), batch.first(), tally, Duration.ofNanos(System.nanoTime() - start));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof BotException || e.getCause() instanceof IllegalActionException) {
                throw (Failure)
                        Failure.of(String.valueOf(e.getCause().getMessage())).initCause(e.getCause());
            }
            throw new IllegalStateException("a simulated game failed: " + e.getCause(), e.getCause());
        } finally {
            pool.shutdownNow();
            progress.clear();
        }
    }

    /** A game takes from microseconds to minutes, so a thread's share grows until it is worth the handing out. */
    private Tally work() {
        Tally tally = nothing();
        long share = 1;
        while (!Thread.currentThread().isInterrupted()) {
            long from = handedOut.getAndAdd(share);
            long count = Math.min(share, batch.games() - from);
            if (count <= 0) {
                break;
            }
            long start = System.nanoTime();
            tally = tally.merge(trial.lab().play(batch.seed(), batch.first() + from, count));
            played.addAndGet(count);
            share *= System.nanoTime() - start < SHARE_NANOS ? 2 : 1;
        }
        return tally;
    }

    private Tally nothing() {
        return trial.lab().play(batch.seed(), 0, 0);
    }
}
