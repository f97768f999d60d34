package org.questrpg.terminal.launch;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.script.ScriptException;
import org.questrpg.core.Action;
import org.questrpg.core.text.Spelling;
import org.questrpg.terminal.catalog.CatalogCommand;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.program.SetupFlags;
import org.questrpg.terminal.program.Shell;
import org.questrpg.terminal.replay.ReplayCommand;
import org.questrpg.terminal.serve.ServeCommand;
import org.questrpg.terminal.simulate.SimulateCommand;
import org.questrpg.terminal.test.TestCommand;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Reads a command's arguments, and runs what they ask for. */
public final class CommandRunner {
    private CommandRunner() {}

    /** Runs a command to its end, and returns its exit status. */
    public static int run(List<GameModule<?, ?, ?, ?>> modules, Shell shell, String... args) {
        List<String> words = withHelpAsFlag(List.of(args));
        Optional<String> flagged = modeFlag(words);
        Rewind rewind = new Rewind(shell);
        Program<?, ?, ?> program =
                new Program<>(flagged.flatMap(id -> find(modules, id)).orElse(modules.get(0)), modules, rewind.first());
        try {
            if (flagged.isPresent() && find(modules, flagged.get()).isEmpty()) {
                throw Failure.usage(Program.MODE + ": "
                        + Spelling.unknown("mode", flagged.get(), Lists.transform(modules, GameModule::id)));
            }
            // Starting picocli is a third of a game's start-up, and with no arguments it has nothing to do.
            int status = args.length == 0 ? play(program) : execute(program, words);
            program.out().flush();
            return status;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            Throwable error = e instanceof ExecutionException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            Optional<GameModule<?, ?, ?, ?>> named = gameNamedBy(error).flatMap(id -> find(modules, id));
            return flagged.isEmpty() && named.isPresent()
                    ? runAgain(program, named.get(), rewind, words)
                    : Errors.report(program, error);
        }
    }

    /** A save or a script has turned out to be of another of the command's games. */
    private static int runAgain(
            Program<?, ?, ?> first, GameModule<?, ?, ?, ?> module, Rewind rewind, List<String> words) {
        try {
            first.out().flush();
            return run(
                    first.modules(),
                    rewind.again(),
                    Stream.concat(Stream.of(Program.MODE, module.id()), words.stream())
                            .toArray(String[]::new));
        } catch (IOException e) {
            return Errors.report(first, e);
        }
    }

    private static Optional<String> gameNamedBy(Throwable error) {
        if (error instanceof SaveException refusal) {
            return refusal.game();
        }
        return error instanceof ScriptException stopped ? stopped.game() : Optional.empty();
    }

    /** The game decides which flags there are, so its flag is looked for before picocli reads any. */
    private static Optional<String> modeFlag(List<String> args) {
        int at = args.indexOf(Program.MODE);
        return at >= 0
                ? args.stream().skip(at + 1L).findFirst()
                : args.stream()
                        .filter(arg -> arg.startsWith(Program.MODE + "="))
                        .map(arg -> arg.substring(Program.MODE.length() + 1))
                        .findFirst();
    }

    private static Optional<GameModule<?, ?, ?, ?>> find(List<GameModule<?, ?, ?, ?>> modules, String id) {
        return modules.stream()
                .filter(module -> module.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** The command with all of its subcommands, from which manual pages and completion scripts are made. */
    public static CommandLine commandLine(List<GameModule<?, ?, ?, ?>> modules) {
        return commandLine(new Program<>(modules.get(0), modules, Shell.system()), name -> true);
    }

    private static <S, A extends Action, V> int play(Program<S, A, V> program) throws IOException {
        return new PlayCommand<>(program, new SetupFlags()).call();
    }

    private static int execute(Program<?, ?, ?> program, List<String> args) {
        Preloader.load(program.module().catalogs()::builtIn);
        // picocli would load these converters' classes on every run, and no flag has such a type.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        // Reading a subcommand's annotations loads its classes, which a game that does not use it should not wait for.
        boolean listsAll = args.contains("--help") || args.contains("-h");
        CommandLine command = commandLine(program, name -> listsAll || args.contains(name));
        ParseResult parsed = command.parseArgs(args.toArray(String[]::new));
        StringWriter help = new StringWriter();
        command.setOut(new PrintWriter(help));
        command.setColorScheme(CommandLine.Help.defaultColorScheme(program.hasColor() ? Ansi.ON : Ansi.OFF));
        refuseStrayOptions(parsed);
        int status = new CommandLine.RunLast().execute(parsed);
        program.out().raw(help.toString());
        return status;
    }

    private static List<String> withHelpAsFlag(List<String> args) {
        return args.indexOf("help") == 0
                ? Stream.concat(args.stream().skip(1), Stream.of("--help")).toList()
                : args;
    }

    /** A flag of play that stands before a subcommand would otherwise be dropped without a word. */
    private static void refuseStrayOptions(ParseResult parsed) {
        for (OptionSpec option : parsed.matchedOptions()) {
            if (parsed.hasSubcommand() && option.scopeType() != CommandLine.ScopeType.INHERIT && !option.usageHelp()) {
                throw Failure.usage(option.longestName() + " stands before \""
                        + parsed.subcommand().commandSpec().name() + "\". Put a subcommand's flags after it.");
            }
        }
    }

    private static <S, A extends Action, V> CommandLine commandLine(
            Program<S, A, V> program, Predicate<String> wanted) {

        SetupFlags setup = new SetupFlags();
        CommandLine command = new CommandLine(new PlayCommand<>(program, setup));
        command.addMixin("program", program).setCommandName(program.name());
        command.getCommandSpec()
                .version(program.name() + " " + version())
                .usageMessage()
                .description(description(program));
        subcommands(program).forEach((name, subcommand) -> {
            if (wanted.test(name)) {
                command.addSubcommand(name, subcommand.get());
            }
        });
        // Last, since it waits for the built-in catalog.
        command.getCommandSpec().addMixin("setup", setup.mixinForPlay(program.module()));
        return command.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Every subcommand by name, in the order of the help. None is made until it is wanted. */
    static <S, A extends Action, V> Map<String, Supplier<Object>> subcommands(Program<S, A, V> program) {
        Map<String, Supplier<Object>> subcommands = new LinkedHashMap<>();
        subcommands.put("replay", () -> new ReplayCommand<>(program));
        subcommands.put("test", () -> new TestCommand(program));
        subcommands.put("simulate", () -> SimulateCommand.of(program));
        subcommands.put("catalog", () -> new CatalogCommand(program));
        subcommands.put("serve", () -> new ServeCommand(program));
        return subcommands;
    }

    private static String[] description(Program<?, ?, ?> program) {
        List<String> lines = new ArrayList<>();
        for (GameModule<?, ?, ?, ?> module : program.modules()) {
            String flag = program.modules().size() > 1 ? " (" + Program.MODE + " " + module.id() + ")" : "";
            lines.add((module.title() + flag + ". " + module.pitch()).replace("%", "%%"));
        }
        lines.add("With no flags, it asks what it needs to know.");
        lines.add("");
        return lines.toArray(String[]::new);
    }

    private static String version() {
        return Objects.requireNonNullElse(CommandRunner.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
