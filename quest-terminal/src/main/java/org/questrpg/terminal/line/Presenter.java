package org.questrpg.terminal.line;

import org.questrpg.content.json.Departure;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.terminal.Frontend;
import org.questrpg.terminal.Program;
import org.questrpg.terminal.play.Response;

/**
 * Prints a game as it is played or replayed, as text or as JSON.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public interface Presenter<A extends Action, V> {
    /** A presenter on the program's output, for a match of this game. */
    static <S, A extends Action, V> Presenter<A, V> of(Program<S, A, V> program, Game<?, A, V> game, boolean json) {
        Frontend<S, A, V> frontend = program.frontend();
        return json
                ? new JsonPresenter<>(program.out())
                : new TextPresenter<>(program.out(), frontend.title(), frontend.narrator(), frontend.panels(game));
    }

    /** Play begins, or resumes. */
    void start(Match<A, V> match);

    /** Something happened. */
    void event(Event event);

    /** A line is about to be read. */
    void prompt(Match<A, V> match);

    /** Shows a line that was read, where no terminal has shown it as it was typed. */
    void echo(String input);

    /** Answers a free command. */
    void reply(String input, Match<A, V> match, Response.Reply<A> reply);

    /** Refuses a line. */
    void rejected(String input, String code, String reason);

    /** Play is over, however it ended. */
    void end(Match<A, V> match, Departure departure);
}
