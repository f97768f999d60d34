package org.questrpg.terminal.line;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.play.FreeCommand;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.script.ScriptLine;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Problem;
import org.questrpg.terminal.program.Output;

/** Asks the questions before a game, one line for each answer. */
final class LineDialog {
    private final Input input;
    private final Output out;
    private final List<Text> rules;

    /** The questions were broken off. */
    static final class Left extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Whether a script's header came in place of an answer, and is next in the input. */
        final boolean forHeader;

        Left(boolean forHeader) {
            this.forHeader = forHeader;
        }
    }

    LineDialog(Input input, Output out, List<Text> rules) {
        this.input = input;
        this.out = out;
        this.rules = rules;
    }

    void say(List<Text> lines) {
        out.lines(Blocks.wrap(lines, TextSession.WIDTH));
    }

    /**
     * Asks until the reader accepts an answer.
     *
     * @param usual what an empty answer stands for
     * @param reader throws {@link IllegalArgumentException}, with the reason, to have the question asked again
     */
    <T> T ask(String question, String usual, Function<String, T> reader) {
        while (true) {
            out.print(Text.of(Text.styled(Style.TITLE, question), " [", usual, "]> "));
            out.flush();
            ScriptLine line = answer();
            String answer = input.source() == Input.Source.KEYBOARD ? line.raw().strip() : line.command();
            // Single letters stay free to be names, but for the two that everybody tries.
            Optional<FreeCommand> free =
                    answer.length() > 1 || "q?".contains(answer) ? FreeCommand.named(answer) : Optional.empty();
            try {
                if (free.isEmpty()) {
                    return reader.apply(answer.isEmpty() ? usual : answer);
                }
                obey(free.get());
            } catch (IllegalArgumentException e) {
                warn(e);
            }
        }
    }

    private ScriptLine answer() {
        Optional<ScriptLine> line = input.next();
        while (line.isPresent() && line.get().kind() == ScriptLine.Kind.COMMENT) {
            line = input.next();
        }
        boolean typed = input.source() == Input.Source.KEYBOARD;
        if (line.isEmpty() || (!typed && line.get().kind() == ScriptLine.Kind.HEADER)) {
            out.line();
            line.ifPresent(input::pushBack);
            throw new Left(line.isPresent());
        } else if (!typed) {
            out.line(Text.styled(Style.COMMAND, line.get().raw().strip()).cut(TextSession.WIDTH));
            if (line.get().kind() == ScriptLine.Kind.EXPECT) {
                throw line.get().stop("The game has not begun. Set it up with flags, or with a script's header.");
            }
        }
        return line.get();
    }

    private void obey(FreeCommand command) {
        if (command == FreeCommand.QUIT) {
            throw new Left(false);
        }
        say(command == FreeCommand.HELP ? rules : List.of(Text.of("The game has not begun yet.")));
        out.line("Answer the question, press Enter for the answer in brackets, or type quit.");
    }

    private void warn(IllegalArgumentException refusal) {
        List<String> reasons = refusal instanceof InvalidDataException invalid
                ? invalid.problems().stream().map(Problem::message).toList()
                : List.of(String.valueOf(refusal.getMessage()));
        say(reasons.stream()
                .map(reason -> Text.styled(Style.WARNING, sentence(reason)))
                .toList());
    }

    private static String sentence(String reason) {
        String stop = reason.endsWith(".") || reason.endsWith("?") ? "" : ".";
        return reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1) + stop;
    }
}
