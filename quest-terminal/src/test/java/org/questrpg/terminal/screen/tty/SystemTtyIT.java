package org.questrpg.terminal.screen.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.text.Text;
import org.questrpg.terminal.testing.Tmux;

class SystemTtyIT {
    @Test
    void theTerminalIsRestoredBeforeAnErrorIsReported(@TempDir Path folder) {
        try (Tmux tmux = new Tmux(folder)) {
            String before = tmux.state();
            tmux.start(Crash.class, "").await("about to fail").press("x").await("a fault in a screen");
            assertThat(tmux.state()).isEqualTo(before);
        }
    }

    @Test
    void aSignalRestoresTheTerminalEvenIfAFrameIsSlowToBeDrawn(@TempDir Path folder) {
        try (Tmux tmux = new Tmux(folder)) {
            String before = tmux.state();
            tmux.start(SlowFrame.class, "").await("drawing").game().destroy();
            assertThat(tmux.state()).isEqualTo(before);
        }
    }

    /** A screen that holds the terminal for a while after the signal, so that any other hook gets there first. */
    static final class SlowFrame {
        private SlowFrame() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            CountDownLatch signalled = new CountDownLatch(1);
            Runtime.getRuntime().addShutdownHook(new Thread(signalled::countDown));
            SystemTty tty = new SystemTty(StandardCharsets.UTF_8, true);
            synchronized (tty) {
                Canvas canvas = tty.blank();
                canvas.write(0, 0, Text.of("drawing"));
                tty.show(canvas);
                signalled.await();
                Thread.sleep(500);
            }
        }
    }

    /** A screen that throws at the first key. */
    static final class Crash {
        private Crash() {}

        public static void main(String[] args) throws IOException {
            try (SystemTty tty = new SystemTty(StandardCharsets.UTF_8, true)) {
                new Window(tty).await(canvas -> canvas.write(0, 0, Text.of("about to fail")));
                throw new IllegalStateException("a fault in a screen");
            }
        }
    }
}
