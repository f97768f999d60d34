package org.questrpg.web.http;

import com.google.common.base.CharMatcher;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Collections;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;
import org.questrpg.web.room.ServerLimits;

/** Shares the server out between the addresses that use it. */
final class Visitors {
    /** Somebody at the server's own computer, who is held only to the limits of the whole. */
    private static final String OWNER = "";

    private final ServerLimits limits;
    private final boolean proxied;
    private final Multiset<String> sockets = HashMultiset.create();
    private final LoadingCache<String, Allowance> newRooms;

    Visitors(ServerLimits limits, boolean proxied) {
        this.limits = limits;
        this.proxied = proxied;
        this.newRooms = CacheBuilder.newBuilder()
                .maximumSize(10_000)
                .build(CacheLoader.from(() -> new Allowance(limits.roomsPerMinute(), Duration.ofMinutes(1))));
    }

    /** Who sent a request. Only a proxy on this computer is believed about that, and only for the entry it added. */
    String identify(Context request) {
        String peer = request.req().getRemoteAddr();
        if (!InetAddresses.forString(CharMatcher.anyOf("[]").trimFrom(peer).replaceFirst("%.*", ""))
                .isLoopbackAddress()) {
            return peer;
        }
        if (!proxied) {
            return OWNER;
        }
        String forwarded = String.join(",", Collections.list(request.req().getHeaders("X-Forwarded-For")));
        String last = forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
        return last.isEmpty() ? peer : last;
    }

    void countNewRoom(String visitor) {
        if (!visitor.equals(OWNER) && !newRooms.getUnchecked(visitor).take()) {
            throw new Refused(Code.TOO_FAST, "That is too many new rooms. Wait a minute.");
        }
    }

    synchronized boolean connect(String visitor) {
        boolean fits = sockets.size() < limits.sockets()
                && (visitor.equals(OWNER) || sockets.count(visitor) < limits.socketsPerAddress());
        return fits && sockets.add(visitor);
    }

    synchronized void disconnect(String visitor) {
        sockets.remove(visitor);
    }
}
