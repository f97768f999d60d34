package org.questrpg.web.http;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.web.room.Client;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;
import org.questrpg.web.room.Request;
import org.questrpg.web.room.Rooms;
import org.questrpg.web.room.ServerLimits;

/** One WebSocket. It reads requests for a room, and holds its client to a rate in both directions. */
final class Connection implements Client {
    private static final int DO_NOT_RETRY = 4000;
    private static final int BURST_SECONDS = 3;
    /** How far a client may fall behind once the network's own buffers are full. It loses nothing by rejoining. */
    private static final int MOST_UNSENT_FRAMES = 64;

    private final Session socket;
    private final Rooms rooms;
    private final String roomId;
    private final Allowance allowance;
    /** Bounds what waits for a room that is held up, as the allowance alone would not. */
    private final Semaphore unhandled;

    private final AtomicInteger unsent = new AtomicInteger();
    private volatile boolean dismissed;
    private Rooms.@Nullable Visit visit;

    Connection(Session socket, Rooms rooms, String roomId, ServerLimits limits) {
        this.socket = socket;
        this.rooms = rooms;
        this.roomId = roomId;
        int burst = limits.messagesPerSecond() * BURST_SECONDS;
        this.allowance = new Allowance(burst, Duration.ofSeconds(BURST_SECONDS));
        this.unhandled = new Semaphore(burst);
    }

    synchronized void receive(String text) {
        if (dismissed) {
            return;
        }
        if (!allowance.take() || unhandled.availablePermits() == 0) {
            dismiss(new Refused(Code.TOO_FAST, "That is too many messages at once."));
            return;
        }
        try {
            route(Request.parse(text));
        } catch (Refused refusal) {
            if (visit == null) {
                dismiss(refusal);
            } else {
                refuse(refusal);
            }
        }
    }

    private void route(Request request) {
        if (visit == null) {
            if (!(request instanceof Request.Hello hello)) {
                throw new Refused(Code.BAD_REQUEST, "The first message must be hello.");
            }
            visit = rooms.join(roomId, this, hello.token());
        } else if (request instanceof Request.Ping) {
            send(List.of("{\"type\":\"pong\"}"));
        } else {
            unhandled.acquireUninterruptibly();
            visit.send(request, unhandled::release);
        }
    }

    synchronized void closed() {
        dismissed = true;
        if (visit != null) {
            visit.end();
            visit = null;
        }
    }

    @Override
    public void send(List<String> messages) {
        if (dismissed) {
            return;
        }
        if (unsent.incrementAndGet() > MOST_UNSENT_FRAMES) {
            dismissed = true;
            socket.disconnect();
        } else {
            String frame = "[" + String.join(",", messages) + "]";
            socket.sendText(frame, Callback.from(unsent::decrementAndGet, lost -> socket.disconnect()));
        }
    }

    @Override
    public void dismiss(Refused why) {
        refuse(why);
        dismissed = true;
        int status = why.code() == Code.NO_SUCH_ROOM ? DO_NOT_RETRY : StatusCode.TRY_AGAIN_LATER;
        socket.close(status, Json.name(why.code()), Callback.NOOP);
    }

    private void refuse(Refused refusal) {
        send(List.of(Json.write(refusal.message())));
    }
}
