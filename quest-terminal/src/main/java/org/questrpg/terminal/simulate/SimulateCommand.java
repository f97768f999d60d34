package org.questrpg.terminal.simulate;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.store.FileErrors;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.lab.Lab;
import org.questrpg.terminal.CatalogOptions;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.Program;
import org.questrpg.terminal.SetupFlags;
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
            description = "Play the same seeds on this catalog too, and compare.")
    private @Nullable Path against;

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

        // Both catalogs are read before either is played, so that a mistake in the second costs no wait.
        List<Trial> trials = new ArrayList<>(List.of(trial(catalogs.files())));
        if (against != null) {
            trials.add(trial(List.of(against)));
        }
        List<Run> runs = new ArrayList<>();
        for (Trial trial : trials) {
            runs.add(new Runner(trial, batch, threads).run(new ProgressBar(program, games)));
        }

        Report report = Report.of(program.module().title(), runs);
        if (json) {
            Map<String, Object> json = runs.get(0).json(program.name());
            if (runs.size() > 1) {
                json.put("against", runs.get(1).json(program.name()));
            }
            program.out().json(json);
        } else {
            program.out().lines(TextReport.lines(report));
        }
        if (html != null) {
            writePage(html, report);
        }
        return 0;
    }

    private Trial trial(List<Path> files) throws IOException {
        Game<S, A, V> game = program.module().load(files);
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
        String catalog = files.isEmpty()
                ? "built-in"
                : files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(" + "));
        return new Trial(catalog, bots, command, lab.withActionLimit(maxActions), maxActions);
    }

    private void writePage(Path file, Report report) throws IOException {
        program.out().flush();
        String page = HtmlReport.page(report);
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
