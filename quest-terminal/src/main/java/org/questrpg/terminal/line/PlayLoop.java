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
import org.questrpg.content.script.Header;
import org.questrpg.content.script.Script;
import org.questrpg.content.script.ScriptException;
import org.questrpg.content.script.ScriptLine;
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
import org.questrpg.terminal.program.Failure;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Output;

/** Plays one session to its end, or to the end of its input. */
final class PlayLoop<A extends Action, V> {
    private static final int LONGEST_ECHO = 1000;
    private static final int UNUSUALLY_LONG = 20_000;

    private static final String NOT_SAVED =
            "A game with fixed dice cannot be saved, since its seed would not play it again.";

    private final Script<A, V> script;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Channel<A> channel;
    private final Input input;
    private final Presenter<A> presenter;
    private final GameStore<A, V> store;
    private final LineMode.Options options;
    private boolean cutOff;

    /** Where lines come from and where the game is shown. A program that speaks JSON gets a prompt for every line. */
    record Channel<A extends Action>(
            Input input, Output out, Presenter<A> presenter, boolean json, Consumer<String> warn) {}

    PlayLoop(Script<A, V> script, Channel<A> channel, GameStore<A, V> store, LineMode.Options options) {
        this.script = script;
        this.options = options;
        this.session = script.session();
        this.match = session.match();
        this.channel = channel;
        this.input = channel.input();
        this.presenter = channel.presenter();

        this.store = store;
    }

    /** Plays the game, and says whether another could follow: this one was ended, quit or cut off. */
    boolean run(boolean isLast) {
        refuseToSaveFixedDice();
        presenter.start();
        try {
            play(options.maxActions());
            if (input.source() == Input.Source.FILE) {
                checkRest(input::next, true);
                script.finish();
            }
        } catch (Failure | ScriptException stopped) {
            presenter.end(script.departure());
            throw stopped;
        }
        // Whoever writes to a pipe may be waiting for the end before they close it.
        presenter.end(script.departure());
        channel.out().flush();
        if (input.source() == Input.Source.PIPED_SCRIPT) {
            checkRest(input::next, false);
        } else if (isLast && input.source() == Input.Source.PIPE && Launch.hasPerson(session)) {
            checkRest(channel.json() || hasQuit() || cutOff ? input::nextIfSent : input::next, false);
        }
        script.finish();
        return script.departure() != Departure.UNFINISHED || cutOff;
    }

    private void refuseToSaveFixedDice() {
        if (options.savesAtEnd() && script.hasFixedDice()) {
            throw Failure.of(NOT_SAVED + " Remove --save, or the dice lines.");
        }
    }

    private void play(int maxActions) {
        int unattended = 0;
        while (match.outcome().isEmpty() && !hasQuit() && !isPointless()) {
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
            Optional<ScriptLine> line = ask();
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
        script.apply(action);
        presenter.acted();
        if (!script.hasFixedDice()) {
            store.record();
        }
        if (isTyped()) {
            channel.out().flush();
        }
    }

    private Optional<ScriptLine> ask() {
        presenter.prompt();
        channel.out().flush();
        boolean awaitsAnswers = isTyped() || (channel.json() && input.source() != Input.Source.FILE);
        Optional<ScriptLine> line = awaitsAnswers ? input.next() : input.nextCommand();
        if (line.isEmpty() || !isTyped()) {
            presenter.echo(line.map(PlayLoop::shown).orElse(""));
        }
        return line;
    }

    private void obey(ScriptLine line) {
        ScriptLine.Kind kind = line.kind();
        if (kind == ScriptLine.Kind.COMMENT || (kind == ScriptLine.Kind.BLANK && !isTyped())) {
            return;
        }
        try {
            if (kind == ScriptLine.Kind.EXPECT) {
                expect(line, true);
            } else if (!isTyped() && kind == ScriptLine.Kind.DICE) {
                script.play(line);
                refuseToSaveFixedDice();
            } else if (!isTyped() && kind == ScriptLine.Kind.HEADER) {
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

    private void respond(ScriptLine line, Response<A> response) throws SaveException {
        script.note(response);
        if (response instanceof Response.Play<A> play) {
            apply(play.action());
        } else if (response instanceof Response.Reply<A> reply) {
            presenter.reply(shown(line), reply);
        } else if (response instanceof Response.Save<A> && script.hasFixedDice()) {
            refuse(line, "save-failed", NOT_SAVED, input.source().isScript());
        } else if (response instanceof Response.Save<A> save) {
            String file = store.save(save.file()).toString();
            Text saved = Text.of("Saved to ", file, ". Resume it with ", Text.styled(Style.COMMAND, "--load"), ".");
            presenter.reply(shown(line), new Response.Reply<>(FreeCommand.SAVE, List.of(saved), Map.of("file", file)));
        }
    }

    /** Checks what follows the end. If the game was left, commands are skipped, but no expectation ever is. */
    private void checkRest(Supplier<Optional<ScriptLine>> lines, boolean mayPrint) {
        for (Optional<ScriptLine> next = lines.get(); next.isPresent(); next = lines.get()) {
            ScriptLine line = next.get();
            if (line.kind() == ScriptLine.Kind.EXPECT) {
                expect(line, mayPrint);
            } else if (!hasQuit() && !cutOff && !line.command().isEmpty()) {
                stop(line, Json.name(Reason.GAME_OVER), Script.leftOver(line), mayPrint);
            }
        }
    }

    private void expect(ScriptLine line, boolean mayPrint) {
        try {
            script.play(line);
        } catch (ScriptException unmet) {
            if (!mayPrint) {
                throw unmet;
            }
            refuse(line, "expect-failed", unmet.reason(), true);
        }
    }

    private void refuse(ScriptLine line, String code, String reason, boolean stops) {
        if (stops && !isTyped()) {
            stop(line, code, reason, true);
        }
        presenter.rejected(shown(line), code, reason);
    }

    private void stop(ScriptLine line, String code, String reason, boolean mayPrint) {
        if (channel.json() && mayPrint) {
            presenter.rejected(shown(line), code, reason);
        }
        throw line.stop(reason);
    }

    private boolean hasQuit() {
        return script.departure() == Departure.QUIT;
    }

    private boolean isTyped() {
        return input.source() == Input.Source.KEYBOARD;
    }

    private static String shown(ScriptLine line) {
        return Width.prefix(CharMatcher.whitespace().collapseFrom(line.command(), ' '), LONGEST_ECHO);
    }
}
