package org.questrpg.terminal.line;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.questrpg.content.SaveException;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.FreeCommand;
import org.questrpg.content.play.Response;
import org.questrpg.content.store.GameStore;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Width;
import org.questrpg.core.Action;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.Output;

/** Plays one session to its end, or to the end of its input. */
final class PlayLoop<A extends Action, V> {
    private static final int LONGEST_ECHO = 1000;
    private static final int UNUSUALLY_LONG = 20_000;

    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Channel<A> channel;
    private final Input input;
    private final Presenter<A> presenter;
    private final GameStore<A, V> store;
    private boolean quit;
    private boolean cutOff;

    /** Where lines come from and where the game is shown. A program that speaks JSON gets a prompt for every line. */
    record Channel<A extends Action>(
            Input input, Output out, Presenter<A> presenter, boolean json, Consumer<String> warn) {}

    PlayLoop(Session<A, V> session, Channel<A> channel, GameStore<A, V> store) {
        this.session = session;
        this.match = session.match();
        this.channel = channel;
        this.input = channel.input();
        this.presenter = channel.presenter();

        this.store = store;
    }

    void run(int maxActions) {
        presenter.start();
        try {
            play(maxActions);
            if (input.source() == Input.Source.FILE) {
                checkRest(input::next, true);
            }
        } catch (Failure stopped) {
            presenter.end(departure());
            throw stopped;
        }
        // Whoever writes to a pipe may be waiting for the end before they close it.
        presenter.end(departure());
        channel.out().flush();
        if (input.source() == Input.Source.PIPED_SCRIPT) {
            checkRest(input::next, false);
        } else if (input.source() == Input.Source.PIPE && Launch.hasPerson(session)) {
            checkRest(channel.json() || quit || cutOff ? input::nextIfSent : input::next, false);
        }
    }

    private void play(int maxActions) {
        int unattended = 0;
        while (match.outcome().isEmpty() && !quit && !isPointless()) {
            if (match.step() >= maxActions) {
                cutOff = true;
                warn("The game was stopped at the " + Figures.count(maxActions, "action") + " of --max-actions.");
                return;
            }
            Optional<A> automatic = session.automaticAction();
            if (automatic.isPresent()) {
                apply(automatic.get());
                if (++unattended == UNUSUALLY_LONG) {
                    warn("Bots have played " + Figures.of(unattended) + " actions in a row, which is unusually long."
                            + " Ctrl-C stops them, --max-actions sets a limit, and \"catalog check\" may say why.");
                }
                continue;
            }
            unattended = 0;
            Optional<Line> line = ask();
            if (line.isEmpty()) {
                return;
            }
            obey(line.get());
        }
    }

    /** Whether nobody sees the game, and no line that could hold an expectation is ever going to be read. */
    private boolean isPointless() {
        return channel.out().isUnread() && !input.source().isScript() && !Launch.hasPerson(session);
    }

    private void warn(String message) {
        channel.out().flush();
        channel.warn().accept(message);
    }

    private void apply(A action) {
        match.apply(action);
        presenter.acted();
        store.record();
        if (isTyped()) {
            channel.out().flush();
        }
    }

    private Optional<Line> ask() {
        presenter.prompt();
        channel.out().flush();
        boolean awaitsAnswers = isTyped() || (channel.json() && input.source() != Input.Source.FILE);
        Optional<Line> line = awaitsAnswers ? input.next() : input.nextCommand();
        if (line.isEmpty() || !isTyped()) {
            presenter.echo(line.map(PlayLoop::shown).orElse(""));
        }
        return line;
    }

    private void obey(Line line) {
        if (line.isComment() || (line.command().isEmpty() && !isTyped())) {
            return;
        }
        try {
            if (line.words().first().equals(Expectation.WORD)) {
                expect(line, true);
            } else if (!isTyped() && Header.holds(line)) {
                refuse(line, "misplaced-header", Header.TOO_LATE, input.source().isScript());
            } else {
                respond(line, presenter.read(line.command()));
            }
        } catch (IllegalActionException e) {
            refuse(
                    line,
                    Json.name(e.reason()),
                    String.valueOf(e.getMessage()),
                    input.source().isScript());
        } catch (SaveException e) {
            refuse(
                    line,
                    "save-failed",
                    String.valueOf(e.getMessage()),
                    input.source().isScript());
        }
    }

    private void respond(Line line, Response<A> response) throws SaveException {
        if (response instanceof Response.Play<A> play) {
            apply(play.action());
        } else if (response instanceof Response.Reply<A> reply) {
            presenter.reply(shown(line), reply);
        } else if (response instanceof Response.Save<A> save) {
            String file = store.save(save.file()).toString();
            Text saved = Text.of("Saved to ", file, ". Resume it with ", Text.styled(Style.COMMAND, "--load"), ".");
            presenter.reply(shown(line), new Response.Reply<>(FreeCommand.SAVE, List.of(saved), Map.of("file", file)));
        } else {
            quit = true;
        }
    }

    /** Checks what follows the end. If the game was left, commands are skipped, but no expectation ever is. */
    private void checkRest(Supplier<Optional<Line>> lines, boolean mayPrint) {
        for (Optional<Line> next = lines.get(); next.isPresent(); next = lines.get()) {
            Line line = next.get();
            String first = line.words().first();
            if (first.equals(Expectation.WORD)) {
                expect(line, mayPrint);
            } else if (!quit && !cutOff && !first.isEmpty()) {
                String reason = "The game is over, so " + Names.quote(line.command()) + " is left over.";
                stop(line, Json.name(Reason.GAME_OVER), reason, mayPrint);
            }
        }
    }

    private void expect(Line line, boolean mayPrint) {
        Optional<String> mismatch = Expectation.mismatch(line.words().rest(), match, departure());
        if (mismatch.isPresent() && mayPrint) {
            refuse(line, "expect-failed", mismatch.get(), true);
        } else if (mismatch.isPresent()) {
            throw line.stop(mismatch.get());
        }
    }

    private void refuse(Line line, String code, String reason, boolean stops) {
        if (stops && !isTyped()) {
            stop(line, code, reason, true);
        }
        presenter.rejected(shown(line), code, reason);
    }

    private void stop(Line line, String code, String reason, boolean mayPrint) {
        if (channel.json() && mayPrint) {
            presenter.rejected(shown(line), code, reason);
        }
        throw line.stop(reason);
    }

    private Departure departure() {
        return quit ? Departure.QUIT : Departure.of(match);
    }

    private boolean isTyped() {
        return input.source() == Input.Source.KEYBOARD;
    }

    private static String shown(Line line) {
        return Width.prefix(CharMatcher.whitespace().collapseFrom(line.command(), ' '), LONGEST_ECHO);
    }
}
