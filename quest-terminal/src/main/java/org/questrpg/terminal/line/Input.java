package org.questrpg.terminal.line;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.questrpg.content.script.Header;
import org.questrpg.content.script.ScriptLine;
import org.questrpg.content.script.ScriptReader;
import org.questrpg.terminal.program.Output;
import org.questrpg.terminal.program.Shell;

/** The lines of a script or of standard input, and where they come from. */
final class Input implements AutoCloseable {
    /** Once nobody reads the output, a pipe is read on for its expectations, but it may be one that never ends. */
    private static final int MOST_UNREAD_LINES = 100_000;

    private static final String STANDARD_INPUT = "<stdin>";

    private final ScriptReader lines;
    private final Source source;
    private final Output out;
    private int unreadLines;

    /** Where lines come from, which decides what a refusal does and whether reading ahead may keep someone waiting. */
    enum Source {
        KEYBOARD,
        PIPE,
        PIPED_SCRIPT,
        FILE;

        boolean isScript() {
            return this == PIPED_SCRIPT || this == FILE;
        }
    }

    private Input(ScriptReader lines, Source source, Output out) {
        this.lines = lines;
        this.source = source;
        this.out = out;
    }

    /** A byte that is not UTF-8 stops a script. From a keyboard or a pipe it is one more typo, and play goes on. */
    static Input open(Shell shell, Optional<Path> script, Output out) {
        if (script.isEmpty()) {
            Reader lenient = new InputStreamReader(shell.in(), StandardCharsets.UTF_8);
            return new Input(
                    new ScriptReader(lenient, STANDARD_INPUT),
                    shell.interactive() ? Source.KEYBOARD : Source.PIPE,
                    out);
        } else if (script.get().toString().equals("-")) {
            Reader strict = new InputStreamReader(shell.in(), StandardCharsets.UTF_8.newDecoder());
            return new Input(new ScriptReader(strict, STANDARD_INPUT), Source.PIPED_SCRIPT, out);
        }
        return new Input(ScriptReader.open(script.get()), Source.FILE, out);
    }

    Source source() {
        return source;
    }

    Header header() {
        return Header.read(lines);
    }

    /** The next line, or empty at the end of input. */
    Optional<ScriptLine> next() {
        boolean pointless = !source.isScript() && out.isUnread() && ++unreadLines > MOST_UNREAD_LINES;
        return pointless ? Optional.empty() : lines.next();
    }

    /** The next line that is neither blank nor a comment. */
    Optional<ScriptLine> nextCommand() {
        Optional<ScriptLine> line = next();
        while (line.isPresent() && line.get().command().isEmpty()) {
            line = next();
        }
        return line;
    }

    /** The next line if some of it has arrived, so that a writer who is waiting for us is not waited for. */
    Optional<ScriptLine> nextIfSent() {
        return lines.isReady() ? next() : Optional.empty();
    }

    /** Has a line come next once more. */
    void pushBack(ScriptLine line) {
        lines.pushBack(line);
    }

    @Override
    public void close() throws IOException {
        if (source == Source.FILE) {
            lines.close();
        }
    }
}
