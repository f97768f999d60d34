package org.questrpg.terminal.replay;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Json;
import org.questrpg.content.script.Header;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.line.Presenter;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.screen.FullScreen;
import org.questrpg.terminal.store.Passphrases;
import org.questrpg.terminal.store.SaveOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a saved game again and verifies it, branches it, or turns it into a script. */
@Command(
        name = "replay",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Show a saved game again from its seed, and verify it.")
public final class ReplayCommand<S, A extends Action, V> implements Callable<Integer> {
    private final Program<S, A, V> program;

    @Parameters(paramLabel = "FILE", description = "A save, encrypted or not, or an automatic save.")
    private Path file = Path.of("");

    @Option(names = "--until", paramLabel = "N", description = "Stop after action N.")
    private @Nullable Integer until;

    @Option(names = "--save", paramLabel = "OUT", description = "Save the game as it stands where the replay stops.")
    private @Nullable Path branch;

    @Option(
            names = "--encrypt",
            description = "Protect OUT with a passphrase. That of an encrypted FILE is always kept.")
    private boolean encrypt;

    @Option(names = "--to-script", description = "Print a script that plays the game and checks its hash.")
    private boolean toScript;

    @Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    @Option(names = "--plain", description = "Print the game line by line, in place of the full screen.")
    private boolean plain;

    /** The subcommand of one game. */
    public ReplayCommand(Program<S, A, V> program) {
        this.program = program;
    }

    @Override
    public Integer call() throws IOException {
        checkFlags();
        try (GameStore<A, V> store = SaveOptions.newStore(program)) {
            Passphrases passphrases = new Passphrases(program.shell());
            Replay<A, V> replay = store.replay(file, passphrases);
            int stop = stop(replay.length());
            new SaveOptions(branch, null, encrypt).applyTo(store, passphrases);
            int status = show(replay, stop);
            if (status == 0 && branch != null) {
                store.begin(replay.session(), false); // Closing the store writes the branch.
            }
            return status;
        }
    }

    private int show(Replay<A, V> replay, int stop) {
        if (toScript) {
            replay.seek(stop);
        } else if (program.shell().isCapable() && !plain && !json && until == null && branch == null) {
            int status = FullScreen.replay(program, replay);
            if (status != 0) {
                return status;
            }
            replay.seek(stop); // The verdict covers the whole game, however much of it was watched.
            if (replay.difference().isEmpty()) {
                program.out().line(verdict(stop, stop));
            }
        } else {
            print(replay, stop);
        }
        if (replay.isEdited()) {
            replay.seek(replay.length()); // An edit is refused wherever it is, and the rest may show where.
        }
        if (replay.difference().isPresent()) {
            throw Failure.of(Names.printable(file + ": " + replay.difference().get()));
        }
        if (toScript) {
            printScript(replay.match());
        }
        return 0;
    }

    private void checkFlags() throws IOException {
        if (toScript && json) {
            throw Failure.usage("--to-script and --json each choose what is printed. Give one of them.");
        }
        if (encrypt && branch == null) {
            throw Failure.usage("--encrypt protects the file of --save. Add --save OUT.");
        }
        if (until != null && until < 0) {
            throw Failure.usage("--until takes a number of actions, from 0.");
        }
        if (branch != null && Files.exists(branch) && Files.exists(file) && Files.isSameFile(branch, file)) {
            throw Failure.usage("--save names the file that is replayed. Give the branch a name of its own.");
        }
    }

    private int stop(int length) {
        if (until != null && until > length) {
            throw Failure.usage("--until takes 0 to " + length + " for this save, not " + until + ".");
        }
        return until == null ? length : until;
    }

    private void print(Replay<A, V> replay, int stop) {
        Presenter<A> presenter = Presenter.of(program, replay.session(), json);
        presenter.start();
        while (replay.position() < stop && replay.difference().isEmpty()) {
            replay.forward().ifPresent(step -> {
                presenter.echo(replay.position() + "> " + step.action().text());
                presenter.acted();
            });
        }
        if (!json && !replay.isEdited() && replay.difference().isEmpty()) {
            program.out().line();
            program.out().line(verdict(stop, replay.length()));
        }
        presenter.end(Departure.of(replay.match()));
    }

    private static String verdict(int stop, int length) {
        return stop == length
                ? "The replay matches the save."
                : "Stopped after action " + stop + " of " + length + ", with no difference from the save so far.";
    }

    private void printScript(Match<A, V> match) {
        List<String> lines = new ArrayList<>(Header.lines(program.module(), match));
        lines.addAll(match.history().actions());
        if (match.outcome().isPresent()) {
            lines.add("expect outcome " + Json.name(Departure.of(match)));
        }
        lines.add("expect hash " + match.hash());
        lines.forEach(line -> program.out().raw(line + "\n"));
    }
}
