package org.questrpg.terminal.line;

import org.questrpg.content.json.Departure;
import org.questrpg.content.json.Json;
import org.questrpg.content.play.Response;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;
import org.questrpg.terminal.program.Launch;
import org.questrpg.terminal.program.Output;
import org.questrpg.terminal.program.Program;

/** Prints a game for people to read. */
final class TextPresenter<A extends Action, V> implements Presenter<A> {
    private final Output out;
    private final String title;
    private final Match<A, V> match;
    private final TextSession<A, V> text;

    TextPresenter(Program<?, A, V> program, Session<A, V> session) {
        this.out = program.out();
        this.title = program.module().title();
        this.match = session.match();
        this.text = new TextSession<>(program.module(), session);
    }

    @Override
    public void start() {
        String resumed = match.step() == 0 ? "" : ", after " + Figures.count(match.step(), "action");
        out.line(Text.styled(Style.TITLE, title), ", seed ", Launch.seedOf(match), resumed);
        out.lines(text.opening());
    }

    @Override
    public void acted() {
        out.lines(text.news());
    }

    @Override
    public void prompt() {
        out.lines(text.scene());
        out.print(Text.of(text.prompt(), "> "));
    }

    @Override
    public void echo(String input) {
        out.line(Text.styled(Style.COMMAND, input));
    }

    @Override
    public Response<A> read(String line) {
        return text.read(line);
    }

    @Override
    public void reply(String input, Response.Reply<A> reply) {
        out.lines(reply.lines());
    }

    @Override
    public void rejected(String input, String code, String reason) {
        out.lines(Text.styled(Style.WARNING, reason).wrap(TextSession.WIDTH));
    }

    @Override
    public void end(Departure departure) {
        if (match.outcome().isPresent()) {
            out.lines(text.scene());
        }
        out.line("outcome ", Json.name(departure), ", actions ", match.step(), ", hash ", match.hash());
    }
}
