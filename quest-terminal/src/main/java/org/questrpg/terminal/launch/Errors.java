package org.questrpg.terminal.launch;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.primitives.Primitives;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.questrpg.content.json.Json;
import org.questrpg.content.script.ScriptException;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.text.Names;
import org.questrpg.core.text.Spelling;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Output;
import org.questrpg.terminal.program.Program;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where an exception becomes a message and an exit status. */
final class Errors {
    private static final char UNDECODABLE = '\uFFFD';

    private Errors() {}

    static int report(Program<?, ?, ?> program, Throwable error) {
        flushWhatCameBefore(program);
        program.warn(message(program, error));
        if (program.isDebugging()) {
            program.warn(Throwables.getStackTraceAsString(error).replace("\t", "    "));
        }
        if (error instanceof Failure failure) {
            return failure.status();
        }
        return error instanceof ParameterException ? Failure.WRONG_USAGE : Failure.BAD_INPUT;
    }

    private static void flushWhatCameBefore(Program<?, ?, ?> program) {
        try {
            program.out().flush();
        } catch (Output.Lost ignored) {
            // The error in hand is the one to report.
        }
    }

    private static String message(Program<?, ?, ?> program, Throwable error) {
        if (error instanceof ParameterException wrong) {
            CommandSpec command = wrong.getCommandLine().getCommandSpec();
            Set<String> subcommands = command.parent() == null
                    ? CommandRunner.subcommands(program).keySet()
                    : command.subcommands().keySet();
            return usage(wrong, command, subcommands) + "\nRun \"" + command.qualifiedName()
                    + " --help\" to see what it takes.";
        } else if (error instanceof Output.Lost) {
            return "The output could not be written: " + error.getMessage() + ".";
        } else if (error instanceof Failure
                || error instanceof ScriptException
                || error instanceof IOException
                || error instanceof InvalidDataException) {
            return String.valueOf(error.getMessage());
        } else if (error instanceof OutOfMemoryError) {
            return "Java ran out of memory. Give it more, as with JAVA_TOOL_OPTIONS=-Xmx1g.";
        }
        return "Something went wrong inside the program: " + error + "\nRun it again with --debug to see where.";
    }

    private static String usage(ParameterException wrong, CommandSpec command, Set<String> subcommands) {
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), command, subcommands);
        }
        if (wrong.getValue() != null
                && wrong.getArgSpec() != null
                && wrong.getArgSpec().auxiliaryTypes()[0] == Path.class) {
            return badPath(wrong.getValue());
        }
        if (wrong instanceof OverwrittenOptionException twice && twice.getOverwritten() instanceof OptionSpec option) {
            return option.longestName() + " is given twice. Keep one of them.";
        }
        if (wrong.getArgSpec() instanceof OptionSpec option && wrong.getValue() != null) {
            Optional<String> fault = badValue(option, wrong.getValue());
            if (fault.isPresent()) {
                return fault.get();
            }
        }
        return Names.printable(String.valueOf(wrong.getMessage()));
    }

    private static String badPath(String path) {
        return Names.quote(path) + ": "
                + (path.indexOf(UNDECODABLE) >= 0 ? Failure.UNDECODABLE : "no file can have this name.");
    }

    private static String unknown(String word, CommandSpec command, Set<String> subcommands) {
        if (word.startsWith("-")) {
            String flag = Splitter.on('=').splitToList(word).get(0);
            return "There is no flag " + Names.quote(flag) + "."
                    + Spelling.didYouMean(flag, command.optionsMap().keySet());
        }
        String guess = Spelling.didYouMean(word, subcommands);
        return Names.quote(word) + " is not expected here."
                + (guess.isEmpty() ? " Join a list with commas, and quote what holds a space." : guess);
    }

    /** Why a flag cannot take a value, in a user's words where picocli would name Java's types. */
    private static Optional<String> badValue(OptionSpec option, String value) {
        Class<?> type = Primitives.wrap(option.auxiliaryTypes()[0]);
        String found = Names.quote(value);
        if (type.isEnum()) {
            String choices = Arrays.stream(type.getEnumConstants())
                    .map(constant -> Json.name((Enum<?>) constant))
                    .collect(Collectors.joining(", "));
            return Optional.of(option.longestName() + " takes one of " + choices + ", not " + found + ".");
        } else if (type != Integer.class && type != Long.class) {
            return Optional.empty();
        }
        return Optional.of(
                Command.isNumber(value)
                        ? found + " has too many digits for " + option.longestName() + "."
                        : option.longestName() + " takes a whole number, not " + found + ".");
    }
}
