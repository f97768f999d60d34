package org.questrpg.benchmarks.load;

import com.google.common.base.Preconditions;
import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.websocket.client.WebSocketClient;
import org.questrpg.content.json.Json;

/** Four remote players who are sent scenes, as the page is, and take one first choice between them on every beat. */
final class BusyRoom {
    static final int PLAYERS = 4;

    private static final String NEW_ROOM = """
            {"options":{},"seats":[{"kind":"local"},{"kind":"remote"},{"kind":"remote"},{"kind":"remote"}]}""";
    /** Reading only this much of a frame leaves the processors, which it shares, to the server. */
    private static final Pattern PROMPT = Pattern.compile("\"step\":(\\d+),\"seat\":(\\d)");

    private static final String FIRST_CHOICE = "\"choices\":[{\"action\":\"";

    private static final int BEATS_PER_PING = 40;

    private final String id;
    private final List<String> tokens = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private final Timings latencies;
    /** When each action that is still to be seen by everyone was due. */
    private final Queue<Long> due = new ArrayDeque<>();

    private String prompt = "";
    private int beats;
    private int playersTold;
    private int acknowledged;
    private String acknowledgedPrompt;

    BusyRoom(URI server, HttpClient http, WebSocketClient sockets, Timings latencies) throws Exception {
        this.latencies = latencies;
        HttpRequest request = HttpRequest.newBuilder(server.resolve("api/rooms"))
                .POST(HttpRequest.BodyPublishers.ofString(NEW_ROOM))
                .build();
        Admission made = Json.read(
                http.send(request, HttpResponse.BodyHandlers.ofString()).body(), Admission.class);
        id = made.room();
        tokens.add(made.token());
        players.add(new Player(sockets, address(server), Optional.of(made.token())));
        for (int seat = 1; seat < PLAYERS; seat++) {
            Player guest = new Player(sockets, address(server), Optional.empty());
            guest.send(Map.of("type", "sit", "seat", seat));
            JsonArray frame = JsonParser.parseString(guest.await("token")).getAsJsonArray();
            tokens.add(frame.get(0).getAsJsonObject().get("token").getAsString());
            players.add(guest);
        }
        players.get(0).send(Map.of("type", "start"));
        for (Player player : players) {
            prompt = promptIn(player.await("prompt"));
            player.listen(this::receive);
        }
        acknowledgedPrompt = prompt;
    }

    private URI address(URI server) {
        return URI.create("ws://" + server.getAuthority() + "/api/rooms/" + id + "/socket");
    }

    /** An action's time counts from when it was due, even if the one before kept it waiting. */
    synchronized void beat(long dueNanos) {
        due.add(dueNanos);
        if (due.size() == 1) {
            act();
        }
        if (++beats % BEATS_PER_PING == 0) {
            players.forEach(player -> player.send(Map.of("type", "ping")));
        }
    }

    private void act() {
        Matcher asked = read(prompt);
        int choice = prompt.lastIndexOf(FIRST_CHOICE);
        if (choice < 0) {
            due.clear(); // The game is over, which the count of actions will show.
            return;
        }
        int start = choice + FIRST_CHOICE.length();
        String action = prompt.substring(start, prompt.indexOf('"', start));
        playersTold = 0;
        players.get(Integer.parseInt(asked.group(2)))
                .send(Map.of("type", "act", "step", Integer.parseInt(asked.group(1)), "action", action));
    }

    private synchronized void receive(String frame) {
        String next = promptIn(frame);
        if (next.isEmpty()) {
            return;
        }
        if (frame.contains("{\"type\":\"accepted\"")) {
            acknowledged++;
            acknowledgedPrompt = next;
        }
        if (++playersTold == PLAYERS) {
            latencies.recordSince(due.remove());
            prompt = next;
            if (!due.isEmpty()) {
                act();
            }
        }
    }

    synchronized int acknowledged() {
        return acknowledged;
    }

    /** Whether every player finds the game at the last acknowledged action, or at the one that was on its way. */
    boolean hasSurvived(URI server, WebSocketClient sockets) throws Exception {
        boolean whole = true;
        for (String token : tokens) {
            String frame = new Player(sockets, address(server), Optional.of(token)).await("prompt");
            String found = promptIn(frame);
            synchronized (this) {
                whole &= frame.contains("\"yours\":true")
                        && (found.equals(acknowledgedPrompt)
                                || Integer.parseInt(read(found).group(1)) == acknowledged + 1);
            }
        }
        return whole;
    }

    private static String promptIn(String frame) {
        int start = frame.indexOf("{\"type\":\"prompt\"");
        return start < 0 ? "" : frame.substring(start);
    }

    private static Matcher read(String prompt) {
        Matcher matcher = PROMPT.matcher(prompt);
        Preconditions.checkState(matcher.find(), "not a prompt: %s", prompt);
        return matcher;
    }

    private record Admission(String room, String token) {}
}
