package org.questrpg.benchmarks.load;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Frame;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.client.ClientUpgradeRequest;
import org.eclipse.jetty.websocket.client.WebSocketClient;
import org.questrpg.content.json.Json;

/** One browser's socket. Frames wait in a queue until somebody asks to be handed them as they come. */
public final class Player implements Session.Listener.AutoDemanding {
    private static final int PATIENCE_SECONDS = 120;

    private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private volatile Consumer<String> listener = frames::add;
    private final Session socket;

    Player(WebSocketClient client, URI address, Optional<String> token) throws Exception {
        ClientUpgradeRequest request = new ClientUpgradeRequest(address);
        request.addExtensions("permessage-deflate");
        socket = client.connect(this, request).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        send(Map.of("type", "hello", "scenes", true, "token", token));
    }

    /** Jetty's own decoding of text would take a quarter of the processors, which are shared with the server. Each
     * byte is kept as one character, since a fragment may end in the middle of a UTF-8 sequence. */
    @Override
    public void onWebSocketFrame(Frame frame, Callback callback) {
        if (frame.getType().isData() || frame.getType().isContinuation()) {
            text.append(BufferUtil.toString(frame.getPayload(), StandardCharsets.ISO_8859_1));
            if (frame.isFin()) {
                listener.accept(text.toString());
                text.setLength(0);
            }
        }
        callback.succeed();
    }

    @Override
    public void onWebSocketError(Throwable expectedAtTheKill) {}

    void send(Map<String, Object> message) {
        socket.sendText(Json.write(message), Callback.NOOP);
    }

    /** Skips to the next frame with a message of this type. */
    String await(String type) throws InterruptedException {
        while (true) {
            String frame = frames.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (frame == null || frame.contains("{\"type\":\"rejected\"")) {
                throw new IllegalStateException("Expected " + type + ", but got " + frame);
            }
            if (frame.contains("{\"type\":\"" + type + "\"")) {
                return frame;
            }
        }
    }

    void listen(Consumer<String> other) {
        listener = other;
    }
}
