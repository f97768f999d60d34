package org.questrpg.terminal.line;

import java.util.Map;
import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Messages;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.Output;
import org.questrpg.terminal.play.Response;

/** Prints the protocol's messages, one a line, and nothing else. */
final class JsonPresenter<A extends Action, V> implements Presenter<A, V> {
    private final Output out;

    JsonPresenter(Output out) {
        this.out = out;
    }

    @Override
    public void start(Match<A, V> match) {
        out.json(Messages.start(match, Launch.seedOf(match)));
    }

    @Override
    public void event(Event event) {
        out.json(Messages.event(event));
    }

    @Override
    public void prompt(Match<A, V> match) {
        out.json(Messages.prompt(match));
    }

    @Override
    public void echo(String input) {
        // A program knows what it sent.
    }

    @Override
    public void reply(String input, Match<A, V> match, Response.Reply<A> reply) {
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
    public void end(Match<A, V> match, Departure departure) {
        out.json(Messages.end(match, departure));
    }
}
