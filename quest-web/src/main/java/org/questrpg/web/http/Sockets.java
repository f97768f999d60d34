package org.questrpg.web.http;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;
import org.questrpg.web.room.Rooms;
import org.questrpg.web.room.ServerLimits;

/** Gives each WebSocket a {@link Connection}, if the server has space for it. */
final class Sockets {
    /** The request attribute that says who is connecting. */
    static final String VISITOR = "visitor";

    private final Rooms rooms;
    private final Visitors visitors;
    private final ServerLimits limits;
    private final Map<String, Connection> connections = new ConcurrentHashMap<>();
    private final AtomicLong unsentBytes = new AtomicLong();

    Sockets(Rooms rooms, Visitors visitors, ServerLimits limits) {
        this.rooms = rooms;
        this.visitors = visitors;
        this.limits = limits;
    }

    void listen(WsConfig socket) {
        socket.onConnect(this::open);
        socket.onMessage(frame -> connection(frame).ifPresent(open -> open.receive(frame.message())));
        socket.onBinaryMessage(frame -> connection(frame)
                .ifPresent(open -> open.dismiss(new Refused(Code.BAD_REQUEST, "Send JSON in text frames."))));
        socket.onPong(frame -> connection(frame).ifPresent(Connection::heard));
        socket.onClose(this::close);
    }

    private void open(WsContext socket) {
        Connection connection =
                new Connection(socket.session, rooms, socket.pathParam("room"), limits, new Backlog(unsentBytes));
        connection.keepPinging();
        if (visitors.connect(visitor(socket))) {
            connections.put(socket.sessionId(), connection);
        } else {
            connection.dismiss(new Refused(Code.SERVER_FULL, "This server has too many connections. Try again later."));
        }
    }

    private void close(WsContext socket) {
        Connection connection = connections.remove(socket.sessionId());
        if (connection != null) {
            visitors.disconnect(visitor(socket));
            connection.closed();
        }
    }

    private Optional<Connection> connection(WsContext socket) {
        return Optional.ofNullable(connections.get(socket.sessionId()));
    }

    private static String visitor(WsContext socket) {
        return Objects.requireNonNull(socket.attribute(VISITOR));
    }
}
