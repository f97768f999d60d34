package org.questrpg.terminal.screen.tty;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.nativ.JLineNativeLoader;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.ShutdownHooks;
import org.questrpg.terminal.screen.tty.Key.Kind;

/** The terminal that the program runs in. However the program ends or stops, it is left as it was found. */
public final class SystemTty implements Tty, AutoCloseable {
    // The alternate screen, no cursor, no wrapping, marked pastes; and the reverse.
    private static final String TAKE_OVER = "\033[?1049h\033[?25l\033[?7l\033[?2004h";
    private static final String HAND_BACK = "\033[0m\033[H\033[2J\033[?2004l\033[?7h\033[?25h\033[?1049l";
    private static final long STOP_MILLIS = 500;

    private final Terminal terminal;
    private final Attributes original;
    private final Painter painter;
    private final BlockingQueue<Key> keys = new LinkedBlockingQueue<>();
    private final Semaphore continued = new Semaphore(0);
    private final Thread onExit = new Thread(this::restore, "restore-terminal");
    private boolean restored;

    public SystemTty(Charset charset, boolean color) throws IOException {
        terminal = open(charset);
        original = terminal.getAttributes();
        painter = new Painter(charset.equals(StandardCharsets.UTF_8), color);
        Runtime.getRuntime().addShutdownHook(onExit);
        for (Signal signal : List.of(Signal.INT, Signal.QUIT, Signal.WINCH, Signal.TSTP, Signal.CONT)) {
            terminal.handle(signal, this::signalled);
        }
        takeOver();
        Thread listener = new Thread(this::listen, "read-keys");
        listener.setDaemon(true);
        listener.start();
    }

    /** Does the slow part of opening a terminal ahead of time, without touching it. */
    public static boolean loadNativeLibrary() {
        return JLineNativeLoader.initialize();
    }

    /** Keeps JLine from running other programs, which is slow: infocmp, for codes that are not used here, and stty. */
    private static Terminal open(Charset charset) throws IOException {
        // On a signal, JLine's own hook could close the terminal before ours has left the full screen.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
        TerminalBuilder builder = TerminalBuilder.builder()
                .system(true)
                .dumb(false)
                .ffm(false)
                .encoding(charset)
                .graphemeCluster(false);
        Optional.ofNullable(builder.computeType())
                .ifPresent(type -> InfoCmp.setLoadedInfoCmp(type, KeyDecoder.TERMINFO));
        try {
            return builder.exec(false).build();
        } catch (IllegalStateException noNativeLibrary) {
            return builder.exec(true).build();
        }
    }

    @Override
    public synchronized Canvas blank() {
        Size size = restored ? Size.of(0, 0) : terminal.getSize();
        // A serial line or a bare pseudo-terminal reports no size.
        return size.getColumns() == 0 || size.getRows() == 0
                ? new Canvas(Window.COLUMNS, Window.ROWS)
                : new Canvas(size.getColumns(), size.getRows());
    }

    @Override
    public synchronized void show(Canvas canvas) {
        write(painter.changesTo(canvas));
    }

    @Override
    public Optional<Key> read(long millis) {
        try {
            Key key = keys.poll(millis, TimeUnit.MILLISECONDS);
            if (key != null && key.is(Kind.SUSPEND)) {
                suspend();
                key = Key.of(Kind.REDRAW);
            }
            if (key != null && key.is(Kind.REDRAW)) {
                painter.forget();
            }
            return Optional.ofNullable(key);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of(Key.of(Kind.INTERRUPT));
        }
    }

    @Override
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    private void listen() {
        KeyDecoder decoder = new KeyDecoder(terminal.reader());
        try {
            for (Key key = decoder.next(); !key.is(Kind.END_OF_INPUT); key = decoder.next()) {
                keys.add(key);
            }
        } catch (IOException ignored) {
            // A terminal that has been closed fails instead of ending.
        } finally {
            keys.add(Key.of(Kind.END_OF_INPUT));
        }
    }

    private void signalled(Signal signal) {
        if (signal == Signal.CONT) {
            takeOver(); // The shell has had the terminal, even if the stop was one that cannot be caught.
            continued.release();
        }
        keys.add(Key.of(
                switch (signal) {
                    case INT, QUIT -> Kind.INTERRUPT;
                    case TSTP -> Kind.SUSPEND;
                    default -> Kind.REDRAW;
                }));
    }

    /** Java cannot send itself a signal, so a shell does. Where nothing could resume the program, it is ignored. */
    private void suspend() throws InterruptedException {
        handBack();
        continued.drainPermits();
        terminal.handle(Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        try {
            new ProcessBuilder(
                            "sh", "-c", "kill -TSTP " + ProcessHandle.current().pid())
                    .start()
                    .waitFor();
            if (!continued.tryAcquire(STOP_MILLIS, TimeUnit.MILLISECONDS)) {
                takeOver();
            }
        } catch (IOException e) {
            takeOver();
        }
        terminal.handle(Signal.TSTP, this::signalled);
    }

    private synchronized void takeOver() {
        if (!restored) {
            terminal.enterRawMode();
            // The terminal itself must signal Ctrl-C and Ctrl-Z, so that they also reach a script that ran the game.
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
            raw.setControlChar(Attributes.ControlChar.VINTR, original.getControlChar(Attributes.ControlChar.VINTR));
            terminal.setAttributes(raw);
            write(TAKE_OVER);
        }
    }

    private synchronized void handBack() {
        write(HAND_BACK);
        terminal.setAttributes(original);
    }

    private void write(String codes) {
        if (!restored) {
            terminal.writer().write(codes);
            terminal.writer().flush();
        }
    }

    private synchronized void restore() {
        try (terminal) {
            if (!restored) {
                handBack();
            }
        } catch (IOException | UncheckedIOException | IllegalStateException | IOError ignored) {
            // The terminal is gone, so there is nothing to restore.
        } finally {
            restored = true;
        }
    }

    @Override
    public void close() {
        restore();
    }
}
