package org.questrpg.terminal.screen;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.Program;
import org.questrpg.terminal.screen.tty.SystemTty;
import org.questrpg.terminal.screen.tty.Tty;
import org.questrpg.terminal.screen.tty.Window;

/** Runs a game or a replay on the whole of the terminal. */
public final class FullScreen {
    private static final int INTERRUPTED = 130;

    private FullScreen() {}

    /**
     * Plays from the title screen, or from the game that the flags give, until the player leaves.
     *
     * @return the exit status
     */
    public static <S, A extends Action, V> int play(Launch<S, A, V> launch) {
        Visit<S, A, V> visit = new Visit<>(launch);
        int status = onTerminal(launch.program(), tty -> show(tty, visit::run));
        launch.store().warnTo(launch.program()::warn);
        launch.program().out().lines(visit.farewell());
        return status;
    }

    /** Plays on another terminal than the program's own. */
    public static int play(Launch<?, ?, ?> launch, Tty tty) {
        return show(tty, new Visit<>(launch)::run);
    }

    /**
     * Shows a replay until the viewer leaves.
     *
     * @return the exit status
     */
    public static <A extends Action, V> int replay(Program<?, A, V> program, Replay<A, V> replay) {
        return onTerminal(program, tty -> replay(program.frontend(), replay, tty));
    }

    /** Shows a replay on another terminal than the program's own. */
    public static <A extends Action, V> int replay(Frontend<?, A, V> frontend, Replay<A, V> replay, Tty tty) {
        return show(tty, window -> new ReplayScreen<>(window, replay, frontend).run());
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
