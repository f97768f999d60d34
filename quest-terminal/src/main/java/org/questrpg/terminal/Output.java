package org.questrpg.terminal;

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

/** Buffered UTF-8 with {@code \n} line ends on every system. A write that fails throws {@link Lost}. */
public final class Output {
    private final Writer writer;
    private final BooleanSupplier color;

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
            throw new Lost(e);
        }
    }

    /** Sends what has been written. The launcher does so when a command ends. */
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new Lost(e);
        }
    }

    /** The output can no longer be written to. */
    public static final class Lost extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Lost(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Whether the reader has merely left, as {@code head} does. Java tells it by nothing but the message. */
        public boolean isClosedPipe() {
            String message = String.valueOf(getMessage());
            return message.toLowerCase(Locale.ROOT).contains("pipe") || message.equals(closedPipeMessage());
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
    }
}
