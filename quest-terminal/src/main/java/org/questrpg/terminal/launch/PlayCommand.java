package org.questrpg.terminal.launch;

import com.google.common.collect.Iterables;
import com.google.common.io.Closer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.content.store.GameStore;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.line.LineMode;
import org.questrpg.terminal.program.CatalogOptions;
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.program.SetupFlags;
import org.questrpg.terminal.screen.FullScreen;
import org.questrpg.terminal.screen.tty.SystemTty;
import org.questrpg.terminal.store.Passphrases;
import org.questrpg.terminal.store.SaveOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command without a subcommand: it plays, in whichever mode suits the terminal and the flags. */
@Command(mixinStandardHelpOptions = true, abbreviateSynopsis = true, usageHelpWidth = 100)
final class PlayCommand<S, A extends Action, V> implements Callable<Integer> {
    private final Program<S, A, V> program;
    private final SetupFlags setup;

    @Spec
    private CommandSpec spec;

    @Mixin
    private CatalogOptions catalogs = new CatalogOptions();

    @Mixin
    private SaveOptions saving = new SaveOptions();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Fix the dice, with any 64-bit whole number. Without it, a seed is chosen and shown.")
    private @Nullable Long seed;

    @Option(
            names = "--script",
            paramLabel = "FILE",
            description = "Play the commands in FILE, or - for standard input, and stop at one that is refused.")
    private @Nullable Path script;

    @Option(names = "--json", description = "Print one JSON object a line, for a program to play through a pipe.")
    private boolean json;

    @Option(names = "--plain", description = "Play line by line, in place of the full screen.")
    private boolean plain;

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "Play line by line, and stop when the game has had N actions.")
    private @Nullable Integer maxActions;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "With --json, play N games one after another, on the seeds that simulate uses.")
    private @Nullable Integer games;

    PlayCommand(Program<S, A, V> program, SetupFlags setup) {
        this.program = program;
        this.setup = setup;
    }

    @Override
    public Integer call() throws IOException {
        refuseWhatALoadedGameFixes();
        checkGames();
        int limit = Objects.requireNonNullElse(maxActions, Integer.MAX_VALUE);
        if (limit < 1) {
            throw Failure.usage("--max-actions takes a whole number from 1 up, not " + limit + ".");
        }
        boolean fullScreen = program.shell().isCapable() && !plain && !json && script == null && maxActions == null;
        if (fullScreen) {
            Preloader.load(SystemTty::loadNativeLibrary);
        }
        Game<S, A, V> game = catalogs.game(program.module());
        try (GameStore<A, V> store = SaveOptions.newStore(program)) {
            // Wrong flags are reported before a passphrase or anything else is asked for.
            setup.form(program.module(), game);
            Optional<Session<A, V>> loaded = saving.applyTo(store, new Passphrases(program.shell()));

            Launch<S, A, V> launch = new Launch<>(program, game, setup, Optional.ofNullable(seed), store, loaded);
            loaded.ifPresent(launch::seatBot);
            if (fullScreen && !launch.isForBotsAlone()) {
                return playFullScreen(launch);
            }
            LineMode.play(
                    launch,
                    new LineMode.Options(
                            Optional.ofNullable(script),
                            json,
                            !catalogs.files().isEmpty(),
                            saving.savesAtEnd(),
                            limit,
                            Optional.ofNullable(games)));
        }
        return 0;
    }

    /** The title screen offers all of the command's games, unless a flag is about one of them. */
    private int playFullScreen(Launch<S, A, V> launch) throws IOException {
        boolean offersAll = !program.hasModeFlag()
                && catalogs.files().isEmpty()
                && setup.given().isEmpty()
                && setup.bot().isEmpty()
                && !saving.isGiven();
        List<Launch<?, ?, ?>> modes = new ArrayList<>(List.of(launch));
        try (Closer stores = Closer.create()) {
            for (GameModule<?, ?, ?, ?> other : Iterables.skip(program.modules(), offersAll ? 1 : Integer.MAX_VALUE)) {
                Launch<?, ?, ?> mode = plainLaunch(program.playing(other), launch.seed());
                stores.register(mode.store()::close);
                modes.add(mode);
            }
            return FullScreen.play(modes);
        }
    }

    private static <S, A extends Action, V> Launch<S, A, V> plainLaunch(Program<S, A, V> program, Optional<Long> seed) {
        return new Launch<>(
                program,
                program.module().game(),
                new SetupFlags(),
                seed,
                SaveOptions.newStore(program),
                Optional.empty());
    }

    private void checkGames() {
        if (games == null) {
            return;
        } else if (games < 1) {
            throw Failure.usage("--games takes a whole number from 1 up, not " + games + ".");
        } else if (!json) {
            throw Failure.usage("--games is for a program that plays through --json. For bots alone, use simulate.");
        } else if (script != null || saving.isGiven()) {
            throw Failure.usage(
                    "--games cannot be used with --script, --load, --save or --encrypt, which are about one game.");
        }
    }

    private void refuseWhatALoadedGameFixes() {
        if (saving.load().isEmpty()) {
            return;
        }
        Set<String> fixed = new HashSet<>(List.of("--seed", "--catalog"));
        fixed.addAll(
                Objects.requireNonNull(spec.mixins().get("setup")).optionsMap().keySet());
        fixed.remove("--bot");
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (fixed.contains(option.longestName())) {
                throw Failure.usage(option.longestName()
                        + " cannot be used with --load: a saved game has its own seed, setup and catalog.");
            }
        }
    }
}
