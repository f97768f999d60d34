package org.questrpg.web.http;

import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsCloseStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.questrpg.content.json.Json;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Modes;
import org.questrpg.web.room.Refused;
import org.questrpg.web.room.Rooms;
import org.questrpg.web.room.ServerLimits;

/** Sets Javalin up: every route, and what stands before them all. */
public final class Routes {
    static final String JSON = "application/json; charset=utf-8";

    private static final Duration SILENCE = Duration.ofSeconds(60);
    /** Reading a body or making a save takes a thread, and the sockets must never be left without one. */
    private static final int TRANSFERS_AT_ONCE = 16;

    private static final Duration LONGEST_TRANSFER = Duration.ofSeconds(60);

    private final Modes modes;
    private final Rooms rooms;
    private final ServerLimits limits;
    private final Guard guard;
    private final Visitors visitors;
    private final PageFiles page;
    private final String policy;
    private final Semaphore transfers = new Semaphore(TRANSFERS_AT_ONCE);

    /** The routes of a server that was told to listen on a name, and may be behind a proxy. */
    public Routes(Modes modes, Rooms rooms, ServerLimits limits, String ownName, Optional<URI> publicUrl)
            throws IOException {
        this.modes = modes;
        this.rooms = rooms;
        this.limits = limits;
        this.guard = new Guard(ownName, publicUrl);
        this.visitors = new Visitors(limits, publicUrl.isPresent());
        this.page = new PageFiles(modes.files());
        this.policy = PageFiles.policy();
    }

    /** Configures a server that will be shared under this address. */
    public void configure(JavalinConfig config, Share share) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.jetty.modifyServer(server -> {
            server.setErrorHandler(Failures::answerForJetty);
            // Browsers hold plain connections too. Past this, new ones wait to be accepted.
            server.addBean(new NetworkConnectionLimit(2 * limits.sockets() + TRANSFERS_AT_ONCE, server));
        });
        config.jetty.modifyServletContextHandler(context -> {
            context.setErrorHandler(Failures::answerForJetty);
            // Compressing each frame for each socket would be a third of the server's work, and 256 KiB a socket.
            WebSocketComponents uncompressed = new WebSocketComponents();
            uncompressed.getExtensionRegistry().unregister("permessage-deflate");
            context.setAttribute(WebSocketServerComponents.WEBSOCKET_COMPONENTS_ATTRIBUTE, uncompressed);
            context.addManaged(uncompressed);
        });
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setIdleTimeout(SILENCE);
            sockets.setMaxTextMessageSize(ServerLimits.MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(ServerLimits.MESSAGE_BYTES);
        });

        Map<String, Object> game = modes.description();
        game.put("share", share);
        byte[] description = Json.write(game).getBytes(StandardCharsets.UTF_8);
        RoutesConfig routes = config.routes;
        routes.before(this::admit);
        routes.wsBeforeUpgrade(request -> {
            admit(request);
            request.attribute(Sockets.VISITOR, visitors.identify(request));
        });
        routes.get("/api/game", request -> request.contentType(JSON).result(description));
        routes.post("/api/rooms", transfer(request -> makeRoom(request, ServerLimits.MESSAGE_BYTES, rooms::create)));
        routes.post("/api/uploads", transfer(request -> makeRoom(request, ServerLimits.UPLOAD_BYTES, rooms::upload)));
        routes.get("/api/rooms/{room}/save", transfer(request -> download(request, rooms::save)));
        routes.get(
                "/api/rooms/{room}/last-save",
                transfer(request -> download(request, (id, token) -> rooms.lastSave(id))));
        routes.ws("/api/rooms/{room}/socket", new Sockets(rooms, visitors, limits)::listen);
        routes.get("/*", page::serve);
        routes.exception(Exception.class, Failures::answer);
        routes.exception(HttpResponseException.class, Failures::answer);
        routes.wsException(Exception.class, (failure, socket) -> {
            Failures.log(failure);
            socket.closeSession(WsCloseStatus.SERVER_ERROR);
        });
    }

    private void admit(Context request) {
        request.header("Content-Security-Policy", policy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        guard.check(request.header("Host"), request.header("Origin"));
    }

    private void makeRoom(Context request, int mostBytes, RoomMaker maker) throws IOException {
        visitors.countNewRoom(visitors.identify(request));
        json(request.status(HttpStatus.CREATED), maker.make(body(request, mostBytes)));
    }

    private Handler transfer(Handler handler) {
        return request -> {
            if (!transfers.tryAcquire()) {
                throw new Refused(Code.SERVER_FULL, "The server is busy. Try again in a moment.");
            }
            try {
                handler.handle(request);
            } finally {
                transfers.release();
            }
        };
    }

    private static byte[] body(Context request, int mostBytes) {
        long deadline = System.nanoTime() + LONGEST_TRANSFER.toNanos();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] piece = new byte[ServerLimits.MESSAGE_BYTES];
        try {
            InputStream in = request.bodyInputStream();
            for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
                body.write(piece, 0, count);
                if (body.size() > mostBytes) {
                    throw new Refused(Code.TOO_LARGE, "That is too large: the limit is " + (mostBytes >> 10) + " KiB.");
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new Refused(Code.BAD_REQUEST, "The request took too long to arrive.");
                }
            }
        } catch (IOException | HttpException.RuntimeException cutShort) {
            throw new Refused(Code.BAD_REQUEST, "The request did not arrive whole.");
        }
        return body.toByteArray();
    }

    private void download(Context request, BiFunction<String, Optional<String>, Rooms.Save> saves) {
        Optional<String> token = Optional.ofNullable(request.header("Authorization"))
                .map(value -> value.replaceFirst("(?i)^Bearer +", ""));
        Rooms.Save save = saves.apply(request.pathParam("room"), token);
        request.result(save.bytes())
                .contentType(JSON)
                .header("Content-Disposition", "attachment; filename=\"" + save.name() + "\"");
    }

    static void json(Context request, Object body) {
        request.contentType(JSON).result(Json.write(body).getBytes(StandardCharsets.UTF_8));
    }

    static Refused notFound() {
        return new Refused(Code.NOT_FOUND, "There is nothing at this address.");
    }

    private interface RoomMaker {
        Rooms.Admission make(byte[] body) throws IOException;
    }
}
