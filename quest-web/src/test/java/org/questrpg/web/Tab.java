package org.questrpg.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One browser tab's socket. What it knows of the room is what it has read so far, so no test races the server. */
final class Tab implements WebSocket.Listener {
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final StringBuilder arriving = new StringBuilder();
    private final List<String> heard = new ArrayList<>();
    private final Map<String, JsonObject> latest = new HashMap<>();
    private final WebSocket socket;
    private final String roomId;
    private final String firstToken;
    private List<JsonObject> frame = List.of();
    private volatile boolean reading = true;

    Tab(URI server, String roomId, String token, String... headers) {
        this.roomId = roomId;
        this.firstToken = token;
        WebSocket.Builder builder = TestServer.HTTP.newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        socket = builder.buildAsync(
                        URI.create("ws://" + server.getAuthority() + "/api/rooms/" + roomId + "/socket"), this)
                .join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        arriving.append(text);
        if (last) {
            unread.add(arriving.toString());
            arriving.setLength(0);
        }
        if (reading) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.completeExceptionally(error);
    }

    void send(String singleQuotedJson) {
        socket.sendText(singleQuotedJson.replace('\'', '"'), true).join();
    }

    void sendAct(int step, String action) {
        send("{'type':'act','step':" + step + ",'action':'" + action + "'}");
    }

    /** Plays an action, and waits until it is acknowledged. */
    void act(String action) {
        sendAct(step(), action);
        await("accepted");
    }

    /** Sends what must be refused, and gives the code and the reason. */
    String refusalOf(String message) {
        send(message);
        return refusal(await("rejected"));
    }

    static String refusal(JsonObject rejected) {
        return rejected.get("code").getAsString() + ": "
                + rejected.get("reason").getAsString();
    }

    /** Reads up to the next frame that has a message of this type. */
    JsonObject await(String type) {
        do {
            readFrame();
            assertThat(type.equals("rejected") || !frameTypes().contains("rejected"))
                    .as("waiting for %s, got %s", type, frame)
                    .isTrue();
        } while (!frameTypes().contains(type));
        return latest.get(type);
    }

    /** Reads until something is true. */
    void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            readFrame();
        }
    }

    private void readFrame() {
        String text;
        try {
            text = unread.poll(TestServer.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        assertThat(text).as("the frame after %s", frame).isNotNull();
        heard.add(text);
        frame = JsonParser.parseString(text).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        frame.forEach(message -> latest.put(message.get("type").getAsString(), message));
    }

    /** The types in the frame that was read last. */
    List<String> frameTypes() {
        return frame.stream().map(message -> message.get("type").getAsString()).toList();
    }

    /** Every frame that has been read. */
    String heard() {
        return String.join("\n", heard);
    }

    JsonObject latest(String type) {
        return latest.get(type);
    }

    /** A value in the latest message of a type, by a path such as {@code room.seats.0.name}; empty if there is none. */
    String value(String path) {
        List<String> keys = List.of(path.split("\\."));
        JsonElement at = latest.get(keys.get(0));
        for (String key : keys.subList(1, keys.size())) {
            if (at instanceof JsonArray list) {
                at = Integer.parseInt(key) < list.size() ? list.get(Integer.parseInt(key)) : null;
            } else if (at instanceof JsonObject object) {
                at = object.get(key);
            }
        }
        if (at == null) {
            return "";
        }
        return at.isJsonPrimitive() ? at.getAsString() : at.toString();
    }

    /** Reads until a path has a value. */
    void until(String path, Object expected) {
        until(() -> value(path).equals(expected.toString()));
    }

    int step() {
        return Integer.parseInt(value("prompt.step"));
    }

    String roomId() {
        return roomId;
    }

    String token() {
        return latest.containsKey("token") ? value("token.token") : firstToken;
    }

    /** Becomes a client that takes nothing more off the network. */
    void stopReading() {
        reading = false;
    }

    int closeStatus() {
        return closed.orTimeout(TestServer.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    /** Completes when the connection ends, with or without a goodbye. */
    CompletableFuture<Boolean> ending() {
        return closed.handle((status, cut) -> true);
    }

    /** Loses the connection without a goodbye. */
    void drop() {
        socket.abort();
    }
}
