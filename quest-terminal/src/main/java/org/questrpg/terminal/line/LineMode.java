package org.questrpg.terminal.line;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.play.Lineup;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.script.Header;
import org.questrpg.content.script.Script;
import org.questrpg.content.store.UnfinishedGame;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.lab.Lab;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Program;
import org.questrpg.terminal.store.Passphrases;

/** Finds out which game to play, from flags, a script's header or questions, and plays it line by line. */
public final class LineMode<S, A extends Action, V> {
    private final Program<S, A, V> program;
    private final Input input;
    private final boolean json;
    private final Options options;
    private final Launch<S, A, V> launch;

    /**
     * The flags that bear on line mode.
     *
     * @param games how many games to play in a row, on the seeds of the lab; empty for one game on the seed itself
     */
    public record Options(
            Optional<Path> script,
            boolean json,
            boolean hasCatalogFlag,
            boolean savesAtEnd,
            int maxActions,
            Optional<Integer> games) {}

    private LineMode(Launch<S, A, V> launch, Input input, Options options) {
        this.options = options;
        this.program = launch.program();
        this.launch = launch;
        this.input = input;
        this.json = options.json();
    }

    /** Plays from a script, or else from standard input, until the game ends or has so many actions. */
    public static <S, A extends Action, V> void play(Launch<S, A, V> launch, Options options) throws IOException {
        try (Input input = Input.open(
                launch.program().shell(), options.script(), launch.program().out())) {
            LineMode<S, A, V> mode = new LineMode<>(launch, input, options);
            options.games()
                    .ifPresentOrElse(mode::playMany, () -> mode.open().ifPresent(script -> mode.play(script, true)));
        }
    }

    private void playMany(int games) {
        long seed = launch.seed().orElseGet(Launch::freshSeed);
        Lineup<S> lineup = launch.form().lineup();
        boolean goesOn = true;
        for (int game = 0; game < games && goesOn && !program.out().isUnread(); game++) {
            Session<A, V> session = launch.with(launch.game(), Optional.of(Lab.seedOf(seed, game)))
                    .start(lineup);
            goesOn = play(follow(session), game == games - 1);
        }
    }

    private Script<A, V> follow(Session<A, V> session) {
        return new Script<>(launch.module(), session);
    }

    private Optional<Script<A, V>> open() {
        boolean named = launch.loaded().isPresent() || launch.form().namesCast();
        // A program that speaks JSON sends nothing until it is prompted, so a header is not waited for.
        if (input.source() == Input.Source.FILE || (input.source().isScript() && !(json && named))) {
            return Optional.of(fromHeader());
        }
        Optional<Session<A, V>> ready =
                launch.ready().or(() -> json ? Optional.of(launch.startAsFlagged()) : Optional.empty());
        return ready.map(this::follow).or(this::welcome);
    }

    /** Starts the game that the flags and the header describe together. A flag overrules a line. */
    private Script<A, V> fromHeader() {
        Header header = input.header();
        GameModule<?, S, A, V> module = launch.module();
        header.module(List.of(module));
        if (launch.loaded().isPresent()) {
            return header.resume(module, launch.loaded().get());
        }
        Game<S, A, V> game =
                options.hasCatalogFlag() ? launch.game() : header.game(module).orElse(launch.game());
        long seed = launch.seed().or(header::seed).orElseGet(Launch::freshSeed);
        Script<A, V> script = header.start(module, game, launch.flags().form(module, game), seed);
        launch.seatBot(script.session());
        return script;
    }

    private Optional<Script<A, V>> welcome() {
        GameModule<?, S, A, V> module = launch.module();
        List<Text> rules =
                module.guide(launch.game()).rules().stream().map(Text::of).toList();
        LineDialog dialog = new LineDialog(input, program.out(), rules);
        dialog.say(List.of(Text.styled(Style.TITLE, module.title()), Text.of(module.pitch())));
        try {
            boolean mayContinue =
                    input.source() == Input.Source.KEYBOARD && launch.seed().isEmpty();
            Optional<Session<A, V>> continued = mayContinue ? offerToContinue(dialog) : Optional.empty();
            Session<A, V> session = continued.orElseGet(() ->
                    launch.start(Questions.ask(launch.form(), launch.game().botNames(), dialog)));
            program.out().line();
            return Optional.of(follow(session));
        } catch (LineDialog.Left left) {
            return left.forHeader ? Optional.of(fromHeader()) : Optional.empty();
        }
    }

    private Optional<Session<A, V>> offerToContinue(LineDialog dialog) {
        List<UnfinishedGame> games = launch.store().unfinished();
        if (games.isEmpty()) {
            return Optional.empty();
        }
        Table table = new Table(">#", "Unfinished game", "Last played");
        for (int row = 0; row < games.size(); row++) {
            table.row(row + 1, games.get(row).summary(), games.get(row).age());
        }
        program.out().line();
        program.out().lines(table.lines(TextSession.WIDTH));
        for (int row = 0; row < games.size(); row++) {
            String label = "Game " + (row + 1) + ": ";
            games.get(row).damage().ifPresent(loss -> dialog.say(List.of(Text.styled(Style.WARNING, label, loss))));
        }
        return dialog.ask("Continue which, or a new game?", "1", answer -> resume(games, answer));
    }

    private Optional<Session<A, V>> resume(List<UnfinishedGame> games, String answer) {
        if (List.of("n", "new", "new game", "no").contains(answer.toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        Integer row = Ints.tryParse(answer);
        if (row == null || row < 1 || row > games.size()) {
            throw new IllegalArgumentException("Type a number from the list, or new.");
        }
        try {
            return Optional.of(launch.store().resume(games.get(row - 1), new Passphrases(program.shell())));
        } catch (SaveException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private boolean play(Script<A, V> script, boolean isLast) {
        Session<A, V> session = script.session();
        Match<A, V> match = session.match();

        boolean byHand = input.source() == Input.Source.KEYBOARD && !json && Launch.hasPerson(session);
        if (!script.hasFixedDice()) {
            launch.store().begin(session, byHand);
        }
        PlayLoop.Channel<A> channel =
                new PlayLoop.Channel<>(input, program.out(), Presenter.of(program, session, json), json, program::warn);
        boolean goesOn = new PlayLoop<>(script, channel, launch.store(), options).run(isLast);
        if (byHand && match.outcome().isEmpty() && launch.store().isAutosaving()) {
            program.out()
                    .line(
                            "Your game is saved. Run ",
                            Text.styled(Style.COMMAND, String.join(" ", program.invocation())),
                            " again to continue it.");
        }
        return goesOn;
    }
}
