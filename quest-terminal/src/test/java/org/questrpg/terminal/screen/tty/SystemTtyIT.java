package org.questrpg.terminal.screen.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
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
