package org.questrpg.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Has a conversation again that clients had with the server of release 1.0.0, through HTTP and the socket alone. A new
 * room's dice are secret, so the games that are played are uploaded ones. The lines of the {@link Recording} are:
 *
 * <pre>{@code
 * GET PATH [TOKEN]       POST PATH BODY       POST PATH @FILE       and then, on the next line, STATUS BODY
 * ann opens PATH         ann > WHAT SHE SENDS       ann < THE NEXT MESSAGE THAT SHE GETS
 * }</pre>
 */
@Timeout(300)
class ReleasedServerTest {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Recording recording = new Recording();
    private final Map<String, Tab> tabs = new HashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"quest", "board"})
    void theServerSaysWhatTheReleaseSaid(String game, @TempDir Path data) throws Exception {
        Process server = Processes.game(game + " serve --port 0", data)
                .redirectError(Redirect.INHERIT)
                .start();
        try {
            Matcher address = Pattern.compile("http://\\S+/")
                    .matcher(String.valueOf(server.inputReader(UTF_8).readLine()));
            assertThat(address.find()).as("the server prints its address").isTrue();
            converse(URI.create(address.group()), "server/" + game + ".txt");
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private void converse(URI server, String file) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(Recording.FOLDER.resolve(file));
        for (int i = 0; i < lines.size(); i++) {
            String place = file + ":" + (i + 1);
            String[] words = lines.get(i).split(" ", 3);
            if (words[0].equals("GET") || words[0].equals("POST")) {
                HttpResponse<String> answer = http.send(request(server, words), HttpResponse.BodyHandlers.ofString());
                String[] recorded = lines.get(++i).split(" ", 2);
                assertThat(answer.statusCode()).as(place + ": " + answer.body()).hasToString(recorded[0]);
                recording.assertKept(place, recorded[1], JsonParser.parseString(answer.body()));
                continue;
            }
            Tab tab = tabs.computeIfAbsent(words[0], name -> new Tab(server.resolve(recording.fill(words[2]))));
            if (words[1].equals(">")) {
                tab.socket.sendText(recording.fill(words[2]), true).join();
            } else if (words[1].equals("<")) {
                tab.expect(place, words[2]);
            }
        }
    }

    private HttpRequest request(URI server, String[] words) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(server.resolve(recording.fill(words[1])));
        if (words[0].equals("POST")) {
            request.POST(
                    words[2].startsWith("@")
                            ? BodyPublishers.ofFile(Recording.FOLDER.resolve(words[2].substring(1)))
                            : BodyPublishers.ofString(words[2]));
        } else if (words.length > 2) {
            request.header("Authorization", "Bearer " + recording.fill(words[2]));
        }
        return request.build();
    }

    private final class Tab implements WebSocket.Listener {
        private final BlockingQueue<JsonElement> messages = new LinkedBlockingQueue<>();
        private final StringBuilder frame = new StringBuilder();
        private final WebSocket socket;

        Tab(URI address) {
            socket = http.newWebSocketBuilder()
                    .buildAsync(URI.create(address.toString().replaceFirst("http", "ws")), this)
                    .join();
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            frame.append(part);
            if (last) {
                JsonParser.parseString(frame.toString()).getAsJsonArray().asList().stream()
                        .filter(Recording::isOfReleasedType)
                        .forEach(messages::add);
                frame.setLength(0);
            }
            from.request(1);
            return null;
        }

        void expect(String place, String recorded) throws InterruptedException {
            JsonElement message = messages.poll(60, TimeUnit.SECONDS);
            assertThat(message).as(place + ": a message").isNotNull();
            recording.assertKept(place, recorded, message);
        }
    }
}
