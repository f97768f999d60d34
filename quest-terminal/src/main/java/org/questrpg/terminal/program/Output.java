package org.questrpg.terminal.program;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Text;

/**
 * Buffered UTF-8 with {@code \n} line ends on every system. If the reader leaves, as {@code head} does, the rest is
 * dropped, so that a command still finishes its checks and gives their exit status. Any other failure is {@link Lost}.
 */
public final class Output {
    private final BooleanSupplier color;
    private Writer writer;
    private boolean unread;

    Output(OutputStream stream, BooleanSupplier color) {
        this.writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        this.color = color;
    }

    /** One line, made of parts as by {@link Text#of}. */
    public void line(Object... parts) {
        print(Text.of(parts));
        raw("\n");
    }

    /** Several lines. */
    public void lines(List<Text> lines) {
        for (Text line : lines) {
            line(line);
        }
    }

    /** Text with no line end, such as a prompt. */
    public void print(Text text) {
        raw(color.getAsBoolean() ? Ansi.paint(text, true) : text.plain());
    }

    /** A value as one line of JSON. */
    public void json(Object value) {
        raw(Json.write(value) + "\n");
    }

    /** Characters exactly as they are, which must not come from a user unescaped. */
    public void raw(String text) {
        try {
            writer.write(text);
        } catch (IOException e) {
            failed(e);
        }
    }

    /** Sends what has been written. The launcher does so when a command ends. */
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            failed(e);
        }
    }

    /** Whether the reader has left. Work that has nothing to check and might never end should then stop. */
    public boolean isUnread() {
        return unread;
    }

    // Java tells a closed pipe by nothing but the message.
    private void failed(IOException cause) {
        String message = String.valueOf(cause.getMessage());
        if (!message.toLowerCase(Locale.ROOT).contains("pipe") && !message.equals(closedPipeMessage())) {
            throw new Lost(cause);
        }
        unread = true;
        writer = Writer.nullWriter();
    }

    /** The system's words for a closed pipe, which are in the user's language. */
    private static String closedPipeMessage() {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return "";
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** The output can no longer be written to, as on a full disk. */
    public static final class Lost extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Lost(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
