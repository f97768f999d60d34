package org.questrpg.terminal.line;

import java.util.Map;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Messages;
import org.questrpg.content.play.Interpreter;
import org.questrpg.content.play.Response;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Output;
import org.questrpg.terminal.program.Program;

/** Prints the protocol's messages, one a line, and nothing else. */
final class JsonPresenter<A extends Action, V> implements Presenter<A> {
    private final Output out;
    private final Match<A, V> match;
    private final Interpreter<A, V> interpreter;

    JsonPresenter(Program<?, A, V> program, Session<A, V> session) {
        this.out = program.out();
        this.match = session.match();
        this.interpreter =
                new Interpreter<>(program.module(), session, program.module().present(match));
        match.onEvent(event -> out.json(Messages.event(event)));
    }

    @Override
    public void start() {
        out.json(Messages.start(match, Launch.seedOf(match)));
    }

    @Override
    public void acted() {
        // The events have been printed as they came.
    }

    @Override
    public void prompt() {
        out.json(Messages.prompt(match));
    }

    @Override
    public void echo(String input) {
        // A program knows what it sent.
    }

    @Override
    public Response<A> read(String line) {
        return interpreter.read(line);
    }

    @Override
    public void reply(String input, Response.Reply<A> reply) {
        Map<String, Object> message = Messages.reply(input, match);
        message.put("command", reply.command());
        message.putAll(reply.fields());
        message.put("text", reply.lines().stream().map(Text::plain).toList());
        out.json(message);
    }

    @Override
    public void rejected(String input, String code, String reason) {
        out.json(Messages.rejected(input, code, reason));
    }

    @Override
    public void end(Departure departure) {
        out.json(Messages.end(match, departure));
    }
}
