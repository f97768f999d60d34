package org.questrpg.terminal.line;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.Departure;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.terminal.Launch;
import org.questrpg.terminal.Output;
import org.questrpg.terminal.play.Response;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;
import org.questrpg.terminal.wording.Scene;

/** Prints a game for people to read. */
final class TextPresenter<A extends Action, V> implements Presenter<A, V> {
    private static final int MESSAGES_KEPT = 8;

    private final Output out;
    private final String title;
    private final Narrator narrator;
    private final Panels<V> panels;
    private final Deque<Text> messages = new ArrayDeque<>();
    private Optional<V> lastSeen = Optional.empty();
    private int lastSeenStep = -1;
    private boolean summingUp;

    TextPresenter(Output out, String title, Narrator narrator, Panels<V> panels) {
        this.out = out;
        this.title = title;
        this.narrator = narrator;
        this.panels = panels;
    }

    @Override
    public void start(Match<A, V> match) {
        String resumed = match.step() == 0 ? "" : ", after " + Figures.count(match.step(), "action");
        out.line(Text.styled(Style.TITLE, title), ", seed ", Launch.seedOf(match), resumed);
        if (match.outcome().isEmpty()) {
            panels.opening(match.view()).forEach(this::tell);
        }
    }

    @Override
    public void event(Event event) {
        (summingUp ? narrator.sumUp(event) : narrator.tell(event)).ifPresent(this::tell);
    }

    private void tell(Text sentence) {
        out.lines(sentence.wrap(Panels.WIDTH));
        messages.addLast(sentence);
        if (messages.size() > MESSAGES_KEPT) {
            messages.removeFirst();
        }
    }

    @Override
    public void prompt(Match<A, V> match) {
        summingUp = false;
        V view = match.view();
        if (match.step() != lastSeenStep) {
            out.line();
            out.lines(panels.scene(new Scene<>(lastSeen, view, match.legalActions(), List.copyOf(messages))));
            lastSeen = Optional.of(view);
            lastSeenStep = match.step();
        }
        out.print(Text.of(panels.prompt(view), "> "));
    }

    @Override
    public void echo(String input) {
        out.line(Phrases.command(input));
    }

    @Override
    public void reply(String input, Match<A, V> match, Response.Reply<A> reply) {
        out.lines(reply.lines());
        // A level can take dozens of fights, whose blows nobody would read.
        summingUp = reply.fields().containsValue(Errand.LEVEL);
    }

    @Override
    public void rejected(String input, String code, String reason) {
        out.lines(Text.styled(Style.WARNING, reason).wrap(Panels.WIDTH));
    }

    @Override
    public void end(Match<A, V> match, Departure departure) {
        if (match.outcome().isPresent()) {
            out.line();
            out.lines(panels.ending(match.view()));
        }
        out.line("outcome ", Phrases.word(departure), ", actions ", match.step(), ", hash ", match.hash());
    }
}
