package org.questrpg.terminal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.questrpg.content.GameModule;
import org.questrpg.content.store.GameStore;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.program.SetupFlags;
import org.questrpg.terminal.program.Shell;
import org.questrpg.terminal.screen.FullScreen;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.screen.tty.Key;
import org.questrpg.terminal.screen.tty.Key.Kind;
import org.questrpg.terminal.screen.tty.Tty;
import org.questrpg.terminal.store.Passphrases;
import org.questrpg.terminal.store.SaveOptions;
import picocli.CommandLine;

/**
 * A player at a pretend terminal. The screens run on a thread of their own, and every method here returns once they are
 * waiting for a key again. Time passes only when they wait for it, so nothing depends on the machine's speed.
 */
public final class FakeTerminal implements AutoCloseable {
    private static final long FOR_EVER = Duration.ofDays(1).toMillis();
    private static final long THINKING_MILLIS = 1000;
    private static final long PATIENCE_SECONDS = 120;

    private final BlockingQueue<Key> awaited = new LinkedBlockingQueue<>();
    private final Queue<Key> typedAhead = new ArrayDeque<>();
    private final BlockingQueue<Boolean> pauses = new LinkedBlockingQueue<>();
    private final List<String> frames = new ArrayList<>();
    private final CompletableFuture<Integer> status;
    private int columns = 80;
    private int rows = 24;
    private long now;
    private long gap;
    private long nextAt;
    private final Map<String, Long> millisByKeyBar = new HashMap<>();
    private boolean running = true;

    /** Starts screens that end with an exit status. */
    public FakeTerminal(ToIntFunction<Tty> screens) {
        status = CompletableFuture.supplyAsync(
                () -> screens.applyAsInt(new PretendTty()), task -> new Thread(task, "screens").start());
        var unused = status.whenComplete((result, failure) -> pauses.add(false));
        awaitPause();
    }

    /** Starts a game on a seed, with its own flags and its saves in a folder. */
    public static FakeTerminal at(GameModule<?, ?, ?, ?> module, Path data, long seed, String... flags) {
        return offering(List.of(module), data, seed, flags);
    }

    /** The same, with several games on the title screen. */
    public static FakeTerminal offering(List<GameModule<?, ?, ?, ?>> modules, Path data, long seed, String... flags) {
        return new FakeTerminal(tty -> {
            try (Closer stores = Closer.create()) {
                List<Launch<?, ?, ?>> modes = new ArrayList<>();
                for (GameModule<?, ?, ?, ?> module : modules) {
                    modes.add(launch(module, data, seed, flags));
                    stores.register(Iterables.getLast(modes).store()::close);
                }
                return FullScreen.play(modes, tty);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static <S, A extends Action, V> Launch<S, A, V> launch(
            GameModule<?, S, A, V> module, Path data, long seed, String... flags) throws IOException {
        Map<String, String> environment = Map.of("QUEST_DATA_DIR", data.toString());
        OutputStream nowhere = OutputStream.nullOutputStream();
        Shell shell = new Shell(InputStream.nullInputStream(), nowhere, nowhere, environment, true);
        SetupFlags setup = new SetupFlags();
        new CommandLine(setup.mixin(module)).parseArgs(flags);
        Program<S, A, V> program = new Program<>(module, List.of(module), shell);
        GameStore<A, V> store = SaveOptions.newStore(program);
        // Without a file, saving from the menu would write into the checkout.
        SaveOptions saving = new SaveOptions(data.resolve("game.json"), null, false);
        Optional<Session<A, V>> loaded = saving.applyTo(store, new Passphrases(shell));
        return new Launch<>(program, module.load(List.of()), setup, Optional.of(seed), store, loaded);
    }

    /** Presses keys, waiting for the screen after each. A key is a character, or a {@link Kind} such as ENTER. */
    public FakeTerminal press(String keys) {
        keys(keys).forEach(this::press);
        return this;
    }

    /** Presses keys without waiting, so that each arrives in the middle of whatever the one before it began. */
    public FakeTerminal rush(String keys) {
        return tap(keys, 0);
    }

    /** Presses keys so many milliseconds apart, whatever the screen is doing. */
    public FakeTerminal tap(String keys, long millis) {
        gap = millis;
        nextAt = now + THINKING_MILLIS + gap;
        List<Key> all = keys(keys);
        typedAhead.addAll(all.subList(1, all.size()));
        return press(all.get(0));
    }

    /** Types every character of some text. */
    public FakeTerminal type(String text) {
        text.codePoints().mapToObj(Key::typed).forEach(this::press);
        return this;
    }

    /** Presses a key until the screen shows some text. */
    public FakeTerminal pressUntil(String keys, String text) {
        for (int presses = 0; presses < 500 && !screen().contains(text); presses++) {
            press(keys);
        }
        assertThat(screen()).contains(text);
        return this;
    }

    /**
     * Presses keys at random in windows of random sizes, until they are used up or one of them quits.
     *
     * @return every character that was shown
     */
    public String mash(long seed, int presses) {
        List<Key> keys = keys("ENTER ENTER ENTER ENTER ENTER UP DOWN LEFT RIGHT UP DOWN LEFT RIGHT ESCAPE TAB BACK_TAB"
                + " PAGE_UP END BACKSPACE 1 2 3 5 6 7 0 b f i l m m n : ? + 字");
        SplittableRandom random = new SplittableRandom(seed);
        Set<Character> shown = new TreeSet<>();
        for (int press = 0; press < presses && running; press++) {
            if (press % 25 == 0) {
                resize(80 + random.nextInt(2) * random.nextInt(80), 24 + random.nextInt(2) * random.nextInt(30));
            }
            press(keys.get(random.nextInt(keys.size())));
            frames.forEach(frame -> shown.addAll(Lists.charactersOf(frame)));
        }
        return shown.stream().map(String::valueOf).collect(Collectors.joining());
    }

    /** Changes the window's size. */
    public FakeTerminal resize(int newColumns, int newRows) {
        columns = newColumns;
        rows = newRows;
        return press(Key.of(Kind.REDRAW));
    }

    /** What is shown. */
    public String screen() {
        return Iterables.getLast(frames);
    }

    /** All that has been shown since the last key. */
    public List<String> frames() {
        return List.copyOf(frames);
    }

    /** How long it has been open, a second for each key that was waited for included. */
    public long millis() {
        return now;
    }

    /** How long the screens have played on by themselves, with some words in the key bar. */
    public long millisShowing(String words) {
        return Maps.filterKeys(millisByKeyBar, bar -> bar.contains(words)).values().stream()
                .mapToLong(millis -> millis)
                .sum();
    }

    /** The exit status, once the screens have ended. */
    public Optional<Integer> status() {
        return running ? Optional.empty() : Optional.of(status.join());
    }

    @Override
    public void close() {
        if (running) {
            press(Key.of(Kind.END_OF_INPUT));
        }
    }

    /** The keys of these names. */
    public static List<Key> keys(String keys) {
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(keys)
                .map(key -> key.length() == 1 ? Key.typed(key.charAt(0)) : Key.of(Kind.valueOf(key)))
                .toList();
    }

    private FakeTerminal press(Key key) {
        assertThat(running).as("the screens are still open").isTrue();
        now += THINKING_MILLIS;
        frames.subList(0, frames.size() - 1).clear();
        awaited.add(key);
        awaitPause();
        return this;
    }

    private void awaitPause() {
        try {
            Boolean waiting = pauses.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            running = Objects.requireNonNull(waiting, "the screens never asked for another key");
            if (!running) {
                status.join(); // Throws what they threw.
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private final class PretendTty implements Tty {
        @Override
        public Canvas blank() {
            return new Canvas(columns, rows);
        }

        @Override
        public void show(Canvas canvas) {
            frames.add(canvas.toString());
        }

        @Override
        public Optional<Key> read(long millis) {
            if (!typedAhead.isEmpty() && nextAt - now <= millis) {
                now = Math.max(now, nextAt);
                nextAt = now + gap;
                return Optional.of(typedAhead.remove());
            } else if (millis < FOR_EVER) {
                now += Math.max(1, millis);
                millisByKeyBar.merge(Iterables.getLast(screen().lines().toList()), millis, Long::sum);
                return Optional.empty();
            }
            pauses.add(true);
            return Optional.of(Uninterruptibles.takeUninterruptibly(awaited));
        }

        @Override
        public long millis() {
            return now;
        }
    }
}
