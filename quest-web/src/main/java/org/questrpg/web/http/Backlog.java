package org.questrpg.web.http;

import java.util.concurrent.atomic.AtomicLong;

/** Counts the bytes that wait to be sent to one client, once the network's own buffers are full. */
final class Backlog {
    /** Held against what waits already, so that one frame with a very large catalog can still be sent. */
    private static final int MOST_FOR_ONE = 4 << 20;

    private static final int MOST_FOR_ALL = 32 << 20;
    /** Always allowed, so that clients who have stopped reading cannot crowd out those who keep up. */
    private static final int ASSURED = 32 << 10;

    private final AtomicLong own = new AtomicLong();
    private final AtomicLong all;

    /** A client's part of a count that the whole server shares. */
    Backlog(AtomicLong all) {
        this.all = all;
    }

    /** Counts a frame in, or says that there is no room for it. */
    boolean add(int bytes) {
        long mine = own.addAndGet(bytes);
        long total = all.addAndGet(bytes);
        boolean fits = mine <= ASSURED || (mine - bytes < MOST_FOR_ONE && total <= MOST_FOR_ALL);
        if (!fits) {
            remove(bytes);
        }
        return fits;
    }

    void remove(int bytes) {
        own.addAndGet(-bytes);
        all.addAndGet(-bytes);
    }
}
