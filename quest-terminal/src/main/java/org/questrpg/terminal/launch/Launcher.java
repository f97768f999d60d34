package org.questrpg.terminal.launch;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.core.Action;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.Program;
import org.questrpg.terminal.SetupFlags;
import org.questrpg.terminal.Shell;
import org.questrpg.terminal.catalog.CatalogCommand;
import org.questrpg.terminal.replay.ReplayCommand;
import org.questrpg.terminal.serve.ServeCommand;
import org.questrpg.terminal.simulate.SimulateCommand;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The body of both commands' {@code main}. */
public final class Launcher {
    private Launcher() {}

    /** Runs a command to its end, and returns its exit status. */
    public static int run(Frontend<?, ?, ?> frontend, Shell shell, String... args) {
        Program<?, ?, ?> program = new Program<>(frontend, shell);
        try {
            // Starting picocli is a third of a game's start-up, and with no arguments it has nothing to do.
            int status = args.length == 0 ? play(program) : execute(program, withHelpAsFlag(List.of(args)));
            program.out().flush();
            return status;
        } catch (ExecutionException e) {
            return Errors.report(program, Objects.requireNonNullElse(e.getCause(), e));
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return Errors.report(program, e);
        }
    }

    /** The command with all of its subcommands, from which manual pages and completion scripts are made. */
    public static CommandLine commandLine(Frontend<?, ?, ?> frontend) {
        return commandLine(new Program<>(frontend, Shell.system()), name -> true);
    }

    private static <S, A extends Action, V> int play(Program<S, A, V> program) throws IOException {
        return new PlayCommand<>(program, new SetupFlags()).call();
    }

    private static int execute(Program<?, ?, ?> program, List<String> args) {
        Meanwhile.load(program.frontend().kind().catalogs()::builtIn);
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
        Frontend<S, A, V> frontend = program.frontend();
        SetupFlags setup = new SetupFlags();
        CommandLine command = new CommandLine(new PlayCommand<>(program, setup));
        command.addMixin("program", program).setCommandName(program.name());
        command.getCommandSpec()
                .version(program.name() + " " + version())
                .usageMessage()
                .description(
                        frontend.title() + ". " + frontend.pitch(),
                        "With no flags, it asks what it needs to know.",
                        "");
        subcommands(program).forEach((name, subcommand) -> {
            if (wanted.test(name)) {
                command.addSubcommand(name, subcommand.get());
            }
        });
        // Last, since it waits for the built-in catalog.
        command.getCommandSpec().addMixin("setup", setup.mixin(program.module()));
        return command.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Every subcommand by name, in the order of the help. None is made until it is wanted. */
    static <S, A extends Action, V> Map<String, Supplier<Object>> subcommands(Program<S, A, V> program) {
        Map<String, Supplier<Object>> subcommands = new LinkedHashMap<>();
        subcommands.put("replay", () -> new ReplayCommand<>(program));
        subcommands.put("simulate", () -> SimulateCommand.of(program));
        subcommands.put("catalog", () -> new CatalogCommand(program));
        subcommands.put("serve", () -> new ServeCommand(program));
        return subcommands;
    }

    private static String version() {
        return Objects.requireNonNullElse(Launcher.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
