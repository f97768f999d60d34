package org.questrpg.terminal.line;

import org.questrpg.content.json.Departure;
import org.questrpg.content.play.Interpreter;
import org.questrpg.content.play.Response;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Program;

/**
 * Prints one session as it is played or replayed, as text or as JSON.
 *
 * @param <A> the game's actions
 */
public interface Presenter<A extends Action> {
    /** A presenter on the program's output, which follows the session's match from now on. */
    static <A extends Action, V> Presenter<A> of(Program<?, A, V> program, Session<A, V> session, boolean json) {
        return json ? new JsonPresenter<>(program, session) : new TextPresenter<>(program, session);
    }

    /** Play begins, or resumes. */
    void start();

    /** An action has been applied. */
    void acted();

    /** A line is about to be read. */
    void prompt();

    /** Shows a line that was read, where no terminal has shown it as it was typed. */
    void echo(String input);

    /** What a line comes to, as {@link Interpreter#read} says. */
    Response<A> read(String line);

    /** Answers a free command. */
    void reply(String input, Response.Reply<A> reply);

    /** Refuses a line. */
    void rejected(String input, String code, String reason);

    /** Play is over, however it ended. */
    void end(Departure departure);
}
