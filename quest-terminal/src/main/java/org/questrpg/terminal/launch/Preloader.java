package org.questrpg.terminal.launch;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Shortens start-up by loading, on another core, what is loaded once and will be needed soon. */
final class Preloader {
    private Preloader() {}

    /** The result and any failure are dropped: whatever needs the thing asks for it again, and reports the trouble. */
    static void load(Callable<?> thing) {
        Thread loader = new Thread(new FutureTask<>(thing), "load-ahead");
        loader.setDaemon(true);
        loader.start();
    }
}
