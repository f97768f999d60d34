package org.questrpg.terminal.line;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.store.FileErrors;
import org.questrpg.content.text.Figures;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Output;
import org.questrpg.terminal.Shell;

/** Numbered lines from a script or from standard input. It never reads past the line that is asked for. */
final class Input implements AutoCloseable {
    /** Far above any command, since a script's header may hold a whole catalog on one line. */
    static final int LONGEST_LINE = 8 << 20;

    /** Once nobody reads the output, a pipe is read on for its expectations, but it may be one that never ends. */
    private static final int MOST_UNREAD_LINES = 100_000;

    private static final String STANDARD_INPUT = "<stdin>";
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final BufferedReader reader;
    private final String name;
    private final Source source;
    private final Output out;
    private @Nullable Line pushedBack;
    private int unreadLines;
    private int number;
    private boolean afterCarriageReturn;
    private boolean ended;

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

    private Input(Reader text, String name, Source source, Output out) {
        this.out = out;
        this.reader = new BufferedReader(text);
        this.name = name;
        this.source = source;
    }

    /** A byte that is not UTF-8 stops a script. From a keyboard or a pipe it is one more typo, and play goes on. */
    static Input open(Shell shell, Optional<Path> script, Output out) {
        if (script.isEmpty()) {
            Source source = shell.interactive() ? Source.KEYBOARD : Source.PIPE;
            return new Input(new InputStreamReader(shell.in(), StandardCharsets.UTF_8), STANDARD_INPUT, source, out);
        }
        String name = script.get().toString();
        if (name.equals("-")) {
            Reader strict = new InputStreamReader(shell.in(), StandardCharsets.UTF_8.newDecoder());
            return new Input(strict, STANDARD_INPUT, Source.PIPED_SCRIPT, out);
        }
        try {
            return new Input(Files.newBufferedReader(script.get()), name, Source.FILE, out);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    Source source() {
        return source;
    }

    /** The next line, or empty at the end of input. */
    Optional<Line> next() {
        Line line = pushedBack;
        pushedBack = null;
        ended |= !source.isScript() && out.isUnread() && ++unreadLines > MOST_UNREAD_LINES;
        try {
            return line != null || ended ? Optional.ofNullable(line) : read();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** The next line that is neither blank nor a comment. */
    Optional<Line> nextCommand() {
        Optional<Line> line = next();
        while (line.isPresent() && line.get().command().isEmpty()) {
            line = next();
        }
        return line;
    }

    /** The next line if some of it has arrived, so that a writer who is waiting for us is not waited for. */
    Optional<Line> nextIfSent() {
        try {
            if (afterCarriageReturn && reader.ready()) {
                skipLineFeed();
            }
            return pushedBack != null || reader.ready() ? next() : Optional.empty();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Has a line come next once more. */
    void pushBack(Line line) {
        pushedBack = line;
    }

    // BufferedReader.readLine would fill the memory with a file that has no line break.
    private Optional<Line> read() throws IOException {
        String place = Names.printable(name) + ":" + ++number;
        if (afterCarriageReturn) {
            skipLineFeed();
        }
        StringBuilder text = new StringBuilder();
        int character = reader.read();
        for (; character >= 0 && character != '\n' && character != '\r'; character = reader.read()) {
            if (text.length() == LONGEST_LINE) {
                throw Failure.of(place + ": a line has at most " + Figures.of(LONGEST_LINE) + " characters.");
            } else if (character != BYTE_ORDER_MARK || !text.isEmpty()) {
                text.append((char) character);
            }
        }
        afterCarriageReturn = character == '\r';
        ended = character < 0;
        return ended && text.isEmpty() ? Optional.empty() : Optional.of(new Line(place, text.toString()));
    }

    private void skipLineFeed() throws IOException {
        afterCarriageReturn = false;
        reader.mark(1);
        if (reader.read() != '\n') {
            reader.reset();
        }
    }

    private static Failure unreadable(String name, IOException cause) {
        return Failure.of(Names.printable(name + ": " + FileErrors.reading(name, cause)));
    }

    @Override
    public void close() throws IOException {
        if (source == Source.FILE) {
            reader.close();
        }
    }
}
