package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A real terminal of 80 by 24 with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Duration GLANCE = Duration.ofMillis(50);
    private static final String PROMPT = "ready>";

    private final Path folder;

    /** Opens a shell in a folder, which also takes the game's saves. */
    public Tmux(Path folder) {
        this.folder = folder;
        open();
    }

    private void open() {
        String shell = "env -u NO_COLOR PS1='" + PROMPT + " ' LC_ALL=C.UTF-8 HISTFILE= QUEST_DATA_DIR='" + folder
                + "' bash --norc --noprofile --noediting";
        tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", folder.toString(), shell);
        tmux("set-option", "-g", "status", "off", ";", "set-option", "-g", "escape-time", "0");
        resize(80, 24).await(PROMPT);
    }

    /** Starts a main class of the tests' class path. */
    public Tmux start(Class<?> main, String arguments) {
        return start("", main, arguments);
    }

    /** The same, with variables such as {@code NO_COLOR=1}. */
    public Tmux start(String variables, Class<?> main, String arguments) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String script = "exec env %s '%s' -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -cp '%s' '%s' %s\n"
                .formatted(variables, java, System.getProperty("java.class.path"), main.getName(), arguments);
        try {
            Files.writeString(folder.resolve("game.sh"), script);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return enter("clear; sh game.sh");
    }

    /** Types a line. */
    public Tmux enter(String line) {
        tmux("send-keys", "-l", line);
        return press("Enter");
    }

    /** Presses keys, by tmux's names for them. */
    public Tmux press(String... keys) {
        Arrays.stream(keys).forEach(key -> tmux("send-keys", key));
        return this;
    }

    /** Changes the window's size. */
    public Tmux resize(int columns, int rows) {
        tmux("resize-window", "-x", Integer.toString(columns), "-y", Integer.toString(rows));
        return this;
    }

    /** Waits until the screen shows some text. */
    public Tmux await(String text) {
        return await(text, screen -> screen.contains(text));
    }

    /** Waits until the screen is as described. */
    public Tmux await(String description, Predicate<String> wanted) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!wanted.test(screen())) {
            assertThat(Instant.now())
                    .as("waiting for %s in%n%s", description, screen())
                    .isBefore(deadline);
            Uninterruptibles.sleepUninterruptibly(GLANCE);
        }
        return this;
    }

    /** Waits until the game has ended or stopped, and the shell has the terminal again. */
    public Tmux awaitShell() {
        return await("the shell", screen -> screen.stripTrailing().endsWith(PROMPT));
    }

    /** What a command prints, once the shell has the terminal. */
    public String output(String command) {
        awaitShell()
                .enter(command + " >output; clear; echo finished-$((1 + 1))")
                .await("finished-2")
                .awaitShell();
        enter("clear").await("a clear screen", screen -> screen.strip().equals(PROMPT));
        try {
            return Files.readString(folder.resolve("output")).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The terminal's settings, and whether it has its cursor, its wrapping and its ordinary screen. */
    public String state() {
        return output("stty -a") + tmux("display-message", "-p", " #{cursor_flag} #{wrap_flag} #{alternate_on}");
    }

    /** The characters on the screen. */
    public String screen() {
        return tmux("capture-pane", "-p");
    }

    /** The same with the escape codes of their styles. */
    public String painted() {
        return tmux("capture-pane", "-p", "-e");
    }

    /** The program that the shell is running. */
    public ProcessHandle game() {
        long shell = Long.parseLong(tmux("display-message", "-p", "#{pane_pid}").strip());
        return ProcessHandle.of(shell)
                .orElseThrow()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java"))
                .findFirst()
                .orElseThrow();
    }

    /** Closes the window on whatever runs in it, and opens another. */
    public void reopen() {
        tmux("set-option", "-g", "exit-empty", "off", ";", "kill-session");
        open();
    }

    @Override
    public void close() {
        // The folder is deleted next, which a game that is still saving itself would hinder.
        long shell = Long.parseLong(tmux("display-message", "-p", "#{pane_pid}").strip());
        ProcessHandle.of(shell).stream().flatMap(ProcessHandle::descendants).forEach(ProcessHandle::destroyForcibly);
        tmux("kill-server");
    }

    private String tmux(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "tmux", "-u", "-f", "/dev/null", "-S", folder.resolve("tmux").toString()));
        command.addAll(List.of(arguments));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("tmux could not be run", e);
        }
    }
}
