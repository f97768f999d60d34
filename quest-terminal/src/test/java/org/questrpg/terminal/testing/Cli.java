package org.questrpg.terminal.testing;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.terminal.launch.CommandRunner;
import org.questrpg.terminal.program.Shell;

/** Runs a command in this process, as a shell would. Each method but {@link #run} gives a changed copy. */
public record Cli(
        GameModule<?, ?, ?, ?> module,
        List<String> flags,
        Map<String, String> environment,
        String input,
        boolean terminal) {

    /** A command with no input, whose data folder is the given one. */
    public static Cli of(GameModule<?, ?, ?, ?> module, Path data) {
        return new Cli(module, List.of(), Map.of("QUEST_DATA_DIR", data.toString()), "", false);
    }

    /** With further flags, separated by spaces. */
    public Cli flags(String more) {
        List<String> all = new ArrayList<>(flags);
        Splitter.on(' ').omitEmptyStrings().split(more).forEach(all::add);
        return new Cli(module, all, environment, input, terminal);
    }

    /** With an environment variable. */
    public Cli variable(String name, String value) {
        Map<String, String> all = new HashMap<>(environment);
        all.put(name, value);
        return new Cli(module, flags, all, input, terminal);
    }

    /** With these lines through a pipe. */
    public Cli piping(List<String> lines) {
        String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        return new Cli(module, flags, environment, text, false);
    }

    /** With these lines through a pipe. */
    public Cli piping(String... lines) {
        return piping(List.of(lines));
    }

    /** With these lines typed at a terminal. */
    public Cli typing(String... lines) {
        return new Cli(module, flags, environment, piping(lines).input, true);
    }

    /** Runs to the end, with these last arguments. */
    public Run run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = run(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err, arguments);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Runs on streams of the caller's, and returns the exit status. */
    public int run(InputStream in, OutputStream out, OutputStream err, Object... arguments) {
        String[] all = Stream.concat(flags.stream(), Arrays.stream(arguments).map(String::valueOf))
                .toArray(String[]::new);
        return CommandRunner.run(List.of(module), new Shell(in, out, err, environment, terminal), all);
    }
}
