package org.questrpg.terminal.launch;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.questrpg.terminal.program.Shell;

/** Lets a command start again as another mode, with the input and the passphrase that it has read already. */
final class Rewind {
    /** More than the header of any script. */
    private static final int MOST_BYTES = 8 << 20;

    private final Shell shell;
    private final BufferedInputStream in;
    private final Queue<Optional<String>> secrets = new ArrayDeque<>();

    Rewind(Shell shell) {
        this.shell = shell;
        this.in = new BufferedInputStream(shell.in());
        in.mark(MOST_BYTES);
    }

    Shell first() {
        return shell.reading(in, question -> {
            Optional<String> secret = shell.secretPrompt().apply(question);
            secrets.add(secret);
            return secret;
        });
    }

    Shell again() throws IOException {
        in.reset();
        return shell.reading(
                in, question -> secrets.isEmpty() ? shell.secretPrompt().apply(question) : secrets.remove());
    }
}
