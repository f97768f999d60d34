package org.questrpg.web.room;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** The rooms that are in memory. Each stays while it has users, and then until it is idle or its place is needed. */
final class OpenRooms {
    private final RoomServices services;
    private final Map<String, Lease> leases = new HashMap<>();

    OpenRooms(RoomServices services) {
        this.services = services;
    }

    /** Keeps a room in memory until it is released as often as it was acquired. */
    synchronized RoomRunner acquire(String id) {
        Lease lease = leases.get(id);
        if (lease == null) {
            Refused.unless(
                    services.files().has(id),
                    Code.NO_SUCH_ROOM,
                    "There is no such room. Check the link: a room is kept for " + ServerLimits.RETENTION.toDays()
                            + " days after it was last used.");
            if (isFull()) {
                unloadIdle(Duration.ZERO);
            }
            Refused.unless(!isFull(), Code.SERVER_FULL, "This server is full. Try again later.");
            lease = new Lease(new RoomRunner(id, services));
            leases.put(id, lease);
        }
        lease.users++;
        return lease.runner;
    }

    private boolean isFull() {
        return leases.size() >= services.limits().openRooms();
    }

    synchronized void release(String id) {
        Lease lease = leases.get(id);
        // A client may still be leaving when the server has closed every room.
        if (lease != null) {
            lease.users--;
            lease.lastUsedNanos = System.nanoTime();
        }
    }

    /** A room without users plays no action, so it may be opened afresh even before its old runner has finished. */
    synchronized void unloadIdle(Duration idleTime) {
        long now = System.nanoTime();
        leases.values().removeIf(lease -> {
            boolean idle = lease.users == 0 && now - lease.lastUsedNanos >= idleTime.toNanos();
            if (idle) {
                lease.runner.unload();
            }
            return idle;
        });
    }

    synchronized void unloadAll() {
        leases.values().forEach(lease -> lease.runner.unload());
        leases.clear();
    }

    /** Deletes a room's files if it is old and not in memory. Nobody can open it meanwhile. */
    synchronized boolean deleteIfUnusedSince(String id, Instant oldest) throws IOException {
        boolean unused =
                !leases.containsKey(id) && services.files().lastChanged(id).isBefore(oldest);
        if (unused) {
            services.files().delete(id);
        }
        return unused;
    }

    private static final class Lease {
        final RoomRunner runner;
        int users;
        long lastUsedNanos;

        Lease(RoomRunner runner) {
            this.runner = runner;
        }
    }
}
