package org.questrpg.content.script;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.store.FileErrors;
import org.questrpg.content.text.Figures;
import org.questrpg.core.text.Names;

/**
 * Numbered lines from a file or a stream. It never waits for more than the line that is asked for. Whatever cannot be
 * read is a {@link ScriptException}.
 */
public final class ScriptReader implements Closeable {
    /** Far above any command, since a script's header may hold a whole catalog on one line. */
    private static final int LONGEST_LINE = 8 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final BufferedReader reader;
    private final String name;
    private @Nullable ScriptLine pushedBack;
    private int number;
    private boolean afterCarriageReturn;
    private boolean ended;

    /** Reads text, which errors call by a name. */
    public ScriptReader(Reader text, String name) {
        this.reader = new BufferedReader(text);
        this.name = name;
    }

    /** Reads a file of UTF-8. */
    public static ScriptReader open(Path file) {
        try {
            return new ScriptReader(Files.newBufferedReader(file), file.toString());
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /** The next line, or empty at the end of input. */
    public Optional<ScriptLine> next() {
        ScriptLine line = pushedBack;
        pushedBack = null;
        try {
            return line != null || ended ? Optional.ofNullable(line) : read();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** The next line that is neither blank nor a comment. */
    Optional<ScriptLine> nextCommand() {
        Optional<ScriptLine> line = next();
        while (line.isPresent() && line.get().command().isEmpty()) {
            line = next();
        }
        return line;
    }

    /** Whether some of the next line has arrived, so that a writer who is waiting for us need not be waited for. */
    public boolean isReady() {
        try {
            if (afterCarriageReturn && reader.ready()) {
                skipLineFeed();
            }
            return pushedBack != null || reader.ready();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Has a line come next once more. */
    public void pushBack(ScriptLine line) {
        pushedBack = line;
    }

    ScriptException stop(String reason) {
        return new ScriptException(Names.printable(name), reason, null);
    }

    // BufferedReader.readLine would fill the memory with a file that has no line break.
    private Optional<ScriptLine> read() throws IOException {
        String place = Names.printable(name) + ":" + ++number;
        if (afterCarriageReturn) {
            skipLineFeed();
        }
        StringBuilder text = new StringBuilder();
        int character = reader.read();
        for (; character >= 0 && character != '\n' && character != '\r'; character = reader.read()) {
            if (text.length() == LONGEST_LINE) {
                throw new ScriptException(
                        place, "a line has at most " + Figures.of(LONGEST_LINE) + " characters.", null);
            } else if (character != BYTE_ORDER_MARK || !text.isEmpty()) {
                text.append((char) character);
            }
        }
        afterCarriageReturn = character == '\r';
        ended = character < 0;
        return ended && text.isEmpty() ? Optional.empty() : Optional.of(new ScriptLine(place, text.toString()));
    }

    private void skipLineFeed() throws IOException {
        afterCarriageReturn = false;
        reader.mark(1);
        if (reader.read() != '\n') {
            reader.reset();
        }
    }

    private static ScriptException unreadable(String name, IOException cause) {
        return new ScriptException(Names.printable(name), Names.printable(FileErrors.reading(name, cause)), null);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
