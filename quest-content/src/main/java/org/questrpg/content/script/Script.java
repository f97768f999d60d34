package org.questrpg.content.script;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.content.CatalogException;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Departure;
import org.questrpg.content.play.Interpreter;
import org.questrpg.content.play.Response;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.ScriptedDice;
import org.questrpg.core.internal.Engine;
import org.questrpg.core.text.Names;

/**
 * One game under a script. {@link #run} plays a whole script unseen, and {@link #play} one line. A frontend that shows
 * the game reads the commands itself, and calls the other methods. A line that fails is a {@link ScriptException}.
 *
 * <pre>{@code
 * try (ScriptReader lines = ScriptReader.open(Path.of("beetle.txt"))) {
 *     Script.run(lines, List.of(QuestModule.INSTANCE), List.of());
 * }
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Script<A extends Action, V> {
    /** A test that names no seed must still do the same on every run. */
    private static final long USUAL_SEED = 1;

    private static final int MOST_AUTOMATIC_ACTIONS = 1_000_000;

    private final GameModule<?, ?, A, V> module;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final DiceLines dice;
    private final LastEvents events;
    private final Supplier<Interpreter<A, V>> interpreter;
    private boolean quit;

    /** Follows a session from where it stands. */
    public Script(GameModule<?, ?, A, V> module, Session<A, V> session) {
        this(module, session, new DiceLines());
    }

    Script(GameModule<?, ?, A, V> module, Session<A, V> session, DiceLines dice) {
        this.module = module;
        this.session = session;
        this.match = session.match();
        this.dice = dice;
        this.events = new LastEvents(module, match);
        this.interpreter = Suppliers.memoize(() -> new Interpreter<>(module, session, module.present(session.match())));
    }

    /**
     * Plays a whole script as a test: on seed 1 unless it names another, and writing no file.
     *
     * @param modules the games that it may name; the first is played if it names none
     * @param catalogs files that overrule its own catalog, or none
     */
    public static void run(ScriptReader lines, List<? extends GameModule<?, ?, ?, ?>> modules, List<Path> catalogs)
            throws CatalogException {
        Header header = Header.read(lines);
        Script<?, ?> script = start(header, header.module(modules), catalogs);
        Optional<ScriptLine> line = lines.nextCommand();
        if (line.isEmpty()) {
            throw lines.stop("There is no command and no expectation, so nothing is tested.");
        }
        for (; line.isPresent(); line = lines.nextCommand()) {
            script.play(line.get());
        }
        script.finish();
    }

    private static <S, A extends Action, V> Script<A, V> start(
            Header header, GameModule<?, S, A, V> module, List<Path> catalogs) throws CatalogException {
        Game<S, A, V> game = catalogs.isEmpty() ? header.game(module).orElseGet(module::game) : module.load(catalogs);
        return header.start(
                module, game, new SetupForm<>(module, game), header.seed().orElse(USUAL_SEED));
    }

    /**
     * The scripts at some paths: a file itself, and the {@code .txt} files anywhere in a folder, in order of their names.
     *
     * @throws IOException if a folder cannot be read, or has none
     */
    public static List<Path> find(List<Path> paths) throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? inFolder(path) : List.of(path));
        }
        return List.copyOf(files);
    }

    private static List<Path> inFolder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> scripts = all.filter(file -> Files.isRegularFile(file)
                            && file.toString().toLowerCase(Locale.ROOT).endsWith(".txt"))
                    .sorted()
                    .toList();
            if (scripts.isEmpty()) {
                throw new IOException(Names.printable(folder + ": there is no .txt file in this folder."));
            }
            return scripts;
        } catch (UncheckedIOException e) {
            throw new IOException(Names.printable(folder + ": cannot be searched: " + e.getMessage()), e);
        }
    }

    /** Carries out a line of any kind, and lets bots play up to a person's next choice. */
    public void play(ScriptLine line) {
        switch (line.kind()) {
            case BLANK, COMMENT -> {}
            case HEADER -> throw line.stop(Header.TOO_LATE);
            case DICE -> fix(line);
            case EXPECT -> expect(line);
            case COMMAND -> command(line);
        }
    }

    private void command(ScriptLine line) {
        if (quit) {
            return;
        } else if (match.outcome().isPresent()) {
            throw line.stop(leftOver(line));
        }
        try {
            Response<A> response = interpreter.get().read(line.command());
            if (response instanceof Response.Save<A>) {
                throw line.stop("A test writes no file. Remove this line, or play the script with --script.");
            }
            note(response);
            if (response instanceof Response.Play<A> play) {
                apply(play.action());
            }
        } catch (IllegalActionException e) {
            throw line.stop(String.valueOf(e.getMessage()));
        }
        for (int played = 0; session.isAutomatic(); played++) {
            if (played == MOST_AUTOMATIC_ACTIONS) {
                throw line.stop(
                        "Bots have played " + Figures.of(played) + " actions since this line, and are not done.");
            }
            apply(session.automaticAction().orElseThrow());
        }
    }

    /** Why a command cannot follow the end of the game. */
    public static String leftOver(ScriptLine line) {
        return "The game is over, so " + Names.quote(line.command()) + " is left over.";
    }

    /** Notes what a command has come to, before it is carried out. Looking at the game keeps the last events. */
    public void note(Response<A> response) {
        quit |= response instanceof Response.Quit<A>;
        if ((response instanceof Response.Play<A> play
                        && match.check(play.action()).isEmpty())
                || (response instanceof Response.Reply<A> reply
                        && reply.errand().isPresent())) {
            events.clear();
        }
    }

    /** Applies an action. If a fixed draw does not fit, the script stops at the line that fixed it. */
    public void apply(A action) {
        dice.draw(() -> {
            match.apply(action);
            return match;
        });
    }

    void fix(ScriptLine line) {
        dice.add(line, Engine.of(match)::scriptedDice);
    }

    private void expect(ScriptLine line) {
        try {
            Supplier<KnownTexts> known = Suppliers.memoize(() -> new KnownTexts(module, match, events.all()));
            new Expectations<>(session, interpreter, events, known)
                    .check(line.words().rest(), departure());
        } catch (Unmet unmet) {
            throw line.stop(String.valueOf(unmet.getMessage()));
        }
    }

    /** Ends the script, which fails if a draw was fixed and never made. */
    public void finish() {
        dice.checkAllUsed();
    }

    /** The game that is being played. */
    public Session<A, V> session() {
        return session;
    }

    /** What the last command led to, with what bots played after it. */
    public List<Event> events() {
        return events.all();
    }

    /** Whether draws have been fixed. The seed then no longer gives this game, so it cannot be saved. */
    public boolean hasFixedDice() {
        return Engine.of(match).dice() instanceof ScriptedDice;
    }

    /** How play would have stopped, if it stopped now. */
    public Departure departure() {
        return quit ? Departure.QUIT : Departure.of(match);
    }
}
