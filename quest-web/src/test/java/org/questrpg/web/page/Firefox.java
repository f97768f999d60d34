package org.questrpg.web.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** One tab of the {@code firefox-esr} on the {@code PATH}, over WebDriver BiDi: Playwright needs a patched build. */
final class Firefox implements WebSocket.Listener, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(120);
    private static final int POLL_MS = 100;
    private static final Pattern ADDRESS = Pattern.compile("BiDi listening on (\\S+)\\s");

    private final StringBuilder arriving = new StringBuilder();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final Path output;
    private final Process process;
    private volatile CompletableFuture<JsonObject> answer;
    private WebSocket socket;
    private String tab;

    Firefox(Path profile) throws IOException {
        output = Files.createDirectories(profile).resolve("output.txt");
        process = new ProcessBuilder(
                        "firefox-esr", "--headless", "--remote-debugging-port=0", "--profile", profile.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    void open(String url) throws Exception {
        String address = await(
                "Firefox to start",
                () -> ADDRESS.matcher(Files.readString(output))
                        .results()
                        .map(found -> found.group(1))
                        .findFirst());
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address + "/session"), this)
                .join();
        call("session.new", "{capabilities:{}}");
        tab = call("browsingContext.create", "{type:'tab'}").get("context").toString();
        call("session.subscribe", "{events:['log.entryAdded'],contexts:[%s]}".formatted(tab));
        call("browsingContext.navigate", "{context:%s,url:'%s',wait:'complete'}".formatted(tab, url));
    }

    /** Waits for a button that is not off and whose label or text matches, and clicks it with the pointer. */
    void click(String regex) throws Exception {
        String search = """
                [...document.querySelectorAll('button:not([aria-disabled=true])')].find(
                  (button) => /^(%s)$/m.test(button.ariaLabel ?? button.innerText))""".formatted(regex);
        JsonElement button =
                await(regex, () -> Optional.ofNullable(evaluate(search).get("sharedId")));
        call("input.performActions", """
                {context:%s,actions:[{type:'pointer',id:'mouse',actions:[
                  {type:'pointerMove',x:0,y:0,origin:{type:'element',element:{sharedId:%s}}},
                  {type:'pointerDown',button:0},{type:'pointerUp',button:0}]}]}""".formatted(tab, button));
    }

    /** Waits until the page's visible text has a match. */
    void awaitText(String regex) throws Exception {
        await(
                regex,
                () -> Optional.ofNullable(evaluate("document.body.innerText.match(/%s/)".formatted(regex))
                        .get("value")));
    }

    private JsonObject evaluate(String expression) {
        String script = "{expression:%s,target:{context:%s},awaitPromise:false}";
        return call("script.evaluate", script.formatted(new JsonPrimitive(expression), tab))
                .getAsJsonObject("result");
    }

    /** What the page has thrown, or logged as an error. */
    List<String> errors() {
        return errors;
    }

    private <T> T await(String what, Callable<Optional<T>> look) throws Exception {
        for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); Thread.sleep(POLL_MS)) {
            Optional<T> found = look.call();
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new AssertionError("Waited in vain for " + what + ". Errors: " + errors);
    }

    /** One command at a time, so they need no ids of their own. */
    private JsonObject call(String method, String lenientJson) {
        answer = new CompletableFuture<>();
        String command = "{id:1,method:'%s',params:%s}".formatted(method, lenientJson);
        socket.sendText(JsonParser.parseString(command).toString(), true).join();
        JsonObject reply =
                answer.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        if (reply.has("error")) {
            throw new AssertionError(method + ": " + reply);
        }
        return reply.getAsJsonObject("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        arriving.append(text);
        if (last) {
            JsonObject message = JsonParser.parseString(arriving.toString()).getAsJsonObject();
            arriving.setLength(0);
            if (message.has("id")) {
                answer.complete(message);
            } else if (message.getAsJsonObject("params")
                    .get("level")
                    .getAsString()
                    .equals("error")) {
                errors.add(message.toString());
            }
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
