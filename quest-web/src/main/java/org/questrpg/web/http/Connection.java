package org.questrpg.web.http;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Json;
import org.questrpg.web.room.Client;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;
import org.questrpg.web.room.Request;
import org.questrpg.web.room.Rooms;
import org.questrpg.web.room.ServerLimits;

/** One WebSocket. It reads requests for a room, and cuts off a client that floods, falls behind or is gone. */
final class Connection implements Client {
    private static final int DO_NOT_RETRY = 4000;
    private static final int BURST_SECONDS = 3;
    private static final int MOST_MISSED_PINGS = 3;

    private final Session socket;
    private final Rooms rooms;
    private final String roomId;
    private final Allowance allowance;
    /** Bounds what waits for a room that is held up, as the allowance alone would not. */
    private final Semaphore unhandled;

    private final Backlog backlog;
    private final Executor afterPingInterval;
    private final AtomicInteger missedPings = new AtomicInteger();
    private volatile boolean dismissed;
    private Rooms.@Nullable Visit visit;

    Connection(Session socket, Rooms rooms, String roomId, ServerLimits limits, Backlog backlog) {
        this.socket = socket;
        this.rooms = rooms;
        this.roomId = roomId;
        int burst = limits.messagesPerSecond() * BURST_SECONDS;
        this.allowance = new Allowance(burst, Duration.ofSeconds(BURST_SECONDS));
        this.unhandled = new Semaphore(burst);
        this.backlog = backlog;
        this.afterPingInterval = CompletableFuture.delayedExecutor(
                limits.pingInterval().toMillis(), TimeUnit.MILLISECONDS, Runnable::run);
    }

    /**
     * Pings until the socket closes. Jetty's idle timer will not do, since a write to a dead phone resets it. Nor will
     * the page's own pings, since a hidden tab runs its timers once a minute. A browser answers these by itself.
     */
    void keepPinging() {
        afterPingInterval.execute(() -> {
            if (missedPings.getAndIncrement() >= MOST_MISSED_PINGS) {
                socket.disconnect();
            } else if (socket.isOpen()) {
                socket.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
                keepPinging();
            }
        });
    }

    /** Takes a sign of life. It counts only after hello, or a socket could stay for ever without joining. */
    synchronized void heard() {
        if (visit != null) {
            missedPings.set(0);
        }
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
            heard();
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
            visit = rooms.join(roomId, this, hello);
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
    public void sendEncoded(List<byte[]> messages) {
        if (dismissed) {
            return;
        }
        ByteBuffer text = jsonArray(messages);
        int bytes = text.remaining();
        if (backlog.add(bytes)) {
            // The session's own sendText would encode it again, which was a tenth of the server's work.
            Frame frame = new Frame(OpCode.TEXT, text);
            ((WebSocketSession) socket)
                    .getCoreSession()
                    .sendFrame(
                            frame,
                            org.eclipse.jetty.util.Callback.from(() -> backlog.remove(bytes), lost -> {
                                backlog.remove(bytes);
                                socket.disconnect();
                            }),
                            false);
        } else {
            // It loses nothing by rejoining.
            dismissed = true;
            socket.disconnect();
        }
    }

    private static ByteBuffer jsonArray(List<byte[]> elements) {
        ByteBuffer array = ByteBuffer.allocate(
                2 + elements.stream().mapToInt(element -> element.length + 1).sum());
        array.put((byte) '[');
        for (byte[] element : elements) {
            if (array.position() > 1) {
                array.put((byte) ',');
            }
            array.put(element);
        }
        return array.put((byte) ']').flip();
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
