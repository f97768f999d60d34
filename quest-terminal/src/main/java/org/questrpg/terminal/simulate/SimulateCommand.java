package org.questrpg.terminal.simulate;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.report.Report;
import org.questrpg.content.report.Run;
import org.questrpg.content.report.Trial;
import org.questrpg.content.store.FileErrors;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.lab.Lab;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.program.CatalogOptions;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.program.SetupFlags;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays many seeded games with bots, and reports on them. */
@Command(
        name = "simulate",
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Play many seeded games with bots, and report on their balance. A seat with no bot gets greedy.")
public final class SimulateCommand<S, A extends Action, V> implements Callable<Integer> {
    private static final String USUAL_BOT = "greedy";
    private static final long MOST_GAMES = 1_000_000_000_000L;
    private static final int MOST_VALUES = 20;
    private static final int MOST_THREADS = 256;
    private static final int MOST_ACTIONS = 1_000_000_000;

    private final Program<S, A, V> program;
    private final SetupFlags setup = new SetupFlags();

    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 1000).")
    private long games = 1000;

    @Option(names = "--seed", paramLabel = "S", description = "The run's seed. Without it, one is chosen and shown.")
    private @Nullable Long seed;

    @Option(names = "--first", paramLabel = "I", description = "Start at game I of the run, counted from 0.")
    private long first;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: one a core).")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "Cut a game off after N actions (default: 1000000).")
    private int maxActions = Lab.DEFAULT_ACTION_LIMIT;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description =
                    "Play the same seeds on FILE in place of the --catalog files, and compare. Repeat it to stack changes.")
    private List<Path> against = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "PATH=V1,V2",
            description =
                    "Play the same seeds with each of these values at PATH in the catalog, such as weapons[0].price=100,200.")
    private @Nullable String sweep;

    @Option(names = "--json", description = "Print one JSON object in place of the tables.")
    private boolean json;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write the report to FILE, as a page with charts.")
    private @Nullable Path html;

    @SuppressWarnings("UnusedVariable") // Picocli acts on it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    private boolean help;

    @Mixin
    private final CatalogOptions catalogs = new CatalogOptions();

    private SimulateCommand(Program<S, A, V> program) {
        this.program = program;
    }

    /** The command, with the flags that set the program's game up. */
    public static CommandLine of(Program<?, ?, ?> program) {
        SimulateCommand<?, ?, ?> command = new SimulateCommand<>(program);
        CommandLine line = new CommandLine(command);
        line.getCommandSpec().addMixin("setup", command.setup.mixin(program.module()));
        return line;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        within("--games", games, 1, MOST_GAMES);
        within("--first", first, 0, MOST_GAMES);
        within("--threads", threads, 1, MOST_THREADS);
        within("--max-actions", maxActions, 1, MOST_ACTIONS);
        Batch batch = new Batch(seed != null ? seed : Launch.freshSeed(), first, games);

        Report report = sweep == null ? playOrCompare(batch) : sweep(sweep, batch);
        if (json) {
            program.out().raw(report.json() + "\n");
        } else {
            program.out().lines(report.lines());
        }
        if (html != null) {
            writePage(html, report);
        }
        return 0;
    }

    // Every catalog is read before any is played, so that a mistake in the last costs no wait.
    private Report playOrCompare(Batch batch) throws IOException, InterruptedException {
        GameModule<?, S, A, V> module = program.module();
        Trial trial = trial(catalogs.files(), module.load(catalogs.files()));
        if (against.isEmpty()) {
            return Report.of(module, play(trial, batch));
        }
        Trial other = trial(against, module.load(against));
        return Report.comparing(module, play(trial, batch), play(other, batch));
    }

    private Report sweep(String typed, Batch batch) throws IOException, InterruptedException {
        if (!against.isEmpty()) {
            throw Failure.usage("--set and --against each make their own comparison. Keep one of them.");
        }
        int equals = typed.indexOf('=');
        List<String> values =
                Splitter.on(',').trimResults().omitEmptyStrings().splitToList(typed.substring(equals + 1));
        if (equals < 0 || values.isEmpty() || values.size() > MOST_VALUES) {
            throw Failure.usage("--set: expected a path, \"=\" and 1 to " + MOST_VALUES
                    + " values, as in weapons[0].price=100,200; found " + Names.quote(typed));
        }
        String path = typed.substring(0, equals).strip();
        Map<String, Trial> trials = new LinkedHashMap<>();
        for (String value : values) {
            if (trials.put(value, trial(catalogs.files(), gameWith(program.module(), path, value))) != null) {
                throw Failure.usage("--set: " + Names.quote(value)
                        + " is given twice. Commas part the values, so write 1000 without one.");
            }
        }
        Map<String, Run> runs = new LinkedHashMap<>();
        for (Map.Entry<String, Trial> trial : trials.entrySet()) {
            runs.put(trial.getKey(), play(trial.getValue(), batch));
        }
        return Report.sweeping(program.module(), path, runs);
    }

    private <C extends Record> Game<S, A, V> gameWith(GameModule<C, S, A, V> module, String path, String value)
            throws IOException {
        C catalog = module.catalogs().read(catalogs.files());
        try {
            return module.game(module.catalogs().with(catalog, path, value));
        } catch (InvalidDataException e) {
            throw Failure.usage("--set " + Names.printable(path + "=" + value) + ": " + e.getMessage());
        }
    }

    private Run play(Trial trial, Batch batch) throws InterruptedException {
        return new Runner(trial, batch, threads).run(new ProgressBar(program, games));
    }

    private Trial trial(List<Path> files, Game<S, A, V> game) {
        String usualBot = setup.bot().orElse(game.botNames().contains(USUAL_BOT) ? USUAL_BOT : "random");
        Lineup<S> lineup = setup.form(program.module(), game).lineup();
        int seats = game.starter(lineup.setup()).apply(Dice.seeded(0)).seats();
        List<String> bots = IntStream.range(0, seats)
                .mapToObj(seat -> lineup.bots().getOrDefault(seat, usualBot))
                .toList();
        Lab<A, V> lab = Lab.of(game, lineup.setup(), Lists.transform(bots, game::bot));

        List<String> command = new ArrayList<>(program.invocation());
        files.forEach(file -> command.addAll(List.of("--catalog", file.toString())));
        setup.given().forEach((flag, value) -> command.addAll(List.of(flag, value)));
        if (lineup.bots().size() < seats) {
            command.addAll(List.of("--bot", usualBot));
        }
        return new Trial(files, command, lab.withBotNames(bots).withActionLimit(maxActions));
    }

    private void writePage(Path file, Report report) throws IOException {
        program.out().flush();
        String page = report.page();
        try {
            Files.writeString(file, page);
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
        program.warn("Wrote " + file);
    }

    private static void within(String flag, long value, long least, long most) {
        if (value < least || value > most) {
            throw Failure.usage(flag + ": expected a whole number from " + least + " to " + most + ", found " + value);
        }
    }
}
