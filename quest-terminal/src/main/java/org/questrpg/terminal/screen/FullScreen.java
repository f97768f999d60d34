package org.questrpg.terminal.screen;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.questrpg.content.GameModule;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.screen.tty.SystemTty;
import org.questrpg.terminal.screen.tty.Tty;
import org.questrpg.terminal.screen.tty.Window;

/** Runs games or a replay on the whole of the terminal. */
public final class FullScreen {
    private static final int INTERRUPTED = 130;

    private final List<Launch<?, ?, ?>> modes;
    private Optional<OpenGame<?, ?>> playing;

    private <A extends Action, V> FullScreen(Launch<?, A, V> launch, List<Launch<?, ?, ?>> modes) {
        // Wrong flags are reported before the terminal is taken over.
        this.playing = launch.ready().map(session -> new OpenGame<>(launch, session));
        this.modes = modes;
    }

    /**
     * Plays from the title screen, or from the game that the flags give, until the player leaves.
     *
     * @param modes a launch for each module that the title screen offers; the flags are the first one's
     * @return the exit status
     */
    public static int play(List<Launch<?, ?, ?>> modes) {
        Launch<?, ?, ?> launch = modes.get(0);
        FullScreen screen = new FullScreen(launch, modes);
        int status = onTerminal(launch.program(), tty -> show(tty, screen::run));
        screen.modes.forEach(mode -> mode.store().warnTo(launch.program()::warn));
        screen.playing.ifPresent(game -> launch.program().out().lines(List.of(game.farewell())));
        return status;
    }

    /** Plays on another terminal than the program's own. */
    public static int play(List<Launch<?, ?, ?>> modes, Tty tty) {
        return show(tty, new FullScreen(modes.get(0), modes)::run);
    }

    /**
     * Shows a replay until the viewer leaves.
     *
     * @return the exit status
     */
    public static <A extends Action, V> int replay(Program<?, A, V> program, Replay<A, V> replay) {
        return onTerminal(program, tty -> replay(program.module(), replay, tty));
    }

    /** Shows a replay on another terminal than the program's own. */
    public static <A extends Action, V> int replay(GameModule<?, ?, A, V> module, Replay<A, V> replay, Tty tty) {
        return show(tty, window -> new ReplayScreen<>(window, module, replay).run());
    }

    private void run(Window window) {
        playing = playing.or(() -> new TitleScreen(window, modes).run());
        while (playing.isPresent()) {
            Exit exit = playing.get().play(window);
            if (exit == Exit.QUIT) {
                return;
            } else if (exit == Exit.TITLE) {
                playing = Optional.empty(); // Ctrl-C on the title screen leaves no game to speak of.
                playing = new TitleScreen(window, modes).run();
            } else {
                playing = Optional.of(playing.get().sequel(exit));
            }
        }
    }

    private static int onTerminal(Program<?, ?, ?> program, ToIntFunction<Tty> screens) {
        // From Java 18 on, the default charset is UTF-8 whatever the locale says.
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        try (SystemTty tty = new SystemTty(charset, program.hasColor())) {
            return screens.applyAsInt(tty);
        } catch (IOException e) {
            throw Failure.of("The terminal cannot be used full-screen (" + e.getMessage() + "). Try --plain.");
        }
    }

    private static int show(Tty tty, Consumer<Window> screens) {
        try {
            screens.accept(new Window(tty));
            return 0;
        } catch (Window.Closed closed) {
            return closed.interrupted ? INTERRUPTED : 0;
        }
    }
}
