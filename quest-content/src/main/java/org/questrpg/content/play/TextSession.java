package org.questrpg.content.play;

import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;

/**
 * A game in words: a line goes in, and lines come out. They are ASCII but for names, and {@value #WIDTH} columns wide
 * at most. It is not thread-safe.
 *
 * <pre>{@code
 * TextSession<QuestAction, QuestView> text = new TextSession<>(module, session);
 * text.answer("buy bram short-sword").forEach(System.out::println);
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class TextSession<A extends Action, V> {
    /** The width that lines keep within. */
    public static final int WIDTH = 79;

    /** An answer comes back after this many actions of bots, so that no catalog can keep a caller waiting for ever. */
    private static final int MOST_AUTOMATIC_ACTIONS = 10_000;

    private static final int MESSAGES_KEPT = 8;

    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Presentation<A, V> presentation;
    private final Interpreter<A, V> interpreter;
    private final List<Text> news = new ArrayList<>();
    private final Queue<Text> messages = EvictingQueue.create(MESSAGES_KEPT);
    private Optional<Scene> shown = Optional.empty();
    private int shownStep = -1;
    private Optional<Errand> errand = Optional.empty();
    private int errandSeat;

    /** Follows a session from where it stands. */
    public TextSession(GameModule<?, ?, A, V> module, Session<A, V> session) {
        this.session = session;
        this.match = session.match();
        this.presentation = module.present(match);
        this.interpreter = new Interpreter<>(module, session, presentation);
        if (match.inFight()) {
            presentation.scene();
        }
        match.onEvent(event -> tell(presentation.tell(event)));
    }

    /** What to say when play begins: the opening, what the bots do first, and then the scene. */
    public List<Text> begin() {
        List<Text> lines = new ArrayList<>(opening());
        lines.addAll(playOn());
        return lines;
    }

    /**
     * Carries out a line, lets the bots play up to a person's next choice, and tells all that followed. A line that is
     * refused changes nothing, and the answer says why. Saving and quitting are left to the caller.
     */
    public List<Text> answer(String line) {
        try {
            Response<A> response = read(line);
            if (response instanceof Response.Play<A> play) {
                match.apply(play.action());
            } else if (response instanceof Response.Reply<A> reply) {
                news.addAll(reply.lines());
            } else {
                news.add(Text.of("There is no need: the game waits here for your next message."));
            }
        } catch (IllegalActionException refused) {
            return Text.styled(Style.WARNING, String.valueOf(refused.getMessage()))
                    .wrap(WIDTH);
        }

        return session.isAutomatic() || Interpreter.isAction(line) ? playOn() : news();
    }

    private List<Text> playOn() {
        for (int played = 0; played < MOST_AUTOMATIC_ACTIONS && session.isAutomatic(); played++) {
            match.apply(session.automaticAction().orElseThrow());
        }
        List<Text> lines = new ArrayList<>(news());
        lines.addAll(scene());
        return lines;
    }

    /** What the game has to say as play begins or resumes. */
    public List<Text> opening() {
        if (match.outcome().isEmpty()) {
            tell(presentation.opening());
        }
        return news();
    }

    /**
     * Reads a line as {@link Interpreter#read} does, for a caller that applies the actions itself.
     *
     * @throws IllegalActionException if it means nothing now
     */
    public Response<A> read(String line) {
        Response<A> response = interpreter.read(line);
        if (response instanceof Response.Reply<A> reply && reply.errand().isPresent()) {
            errand = reply.errand();
            errandSeat = match.seat();
        }
        return response;
    }

    /** The sentences for what has happened since the last call. */
    public List<Text> news() {
        if (errand.isPresent() && !session.isOnErrand(errandSeat)) {
            Errand ended = errand.get();
            errand = Optional.empty();
            tell(presentation.afterErrand(ended));
        }
        List<Text> lines = List.copyOf(news);
        news.clear();
        return lines;
    }

    /**
     * After an empty line, what a player needs in order to choose, or the result. What the last call showed and has not
     * changed is left out, and with no action since then there is nothing.
     */
    public List<Text> scene() {
        if (match.step() == shownStep) {
            return List.of();
        }
        Scene scene = presentation.scene();
        List<Text> lines =
                Blocks.above(List.of(), SceneText.of(scene, shown, interpreter.guide(), List.copyOf(messages)));
        shown = Optional.of(scene);
        shownStep = match.step();
        return Plain.lines(lines);
    }

    /** Who is being asked, or else where, as of the last {@link #scene}. */
    public Text prompt() {
        return shown.map(Scene::heading)
                .map(heading -> heading.who().map(presentation::name).orElse(Text.of(heading.text())))
                .orElse(Text.EMPTY);
    }

    private void tell(List<Line> lines) {
        // A level can take dozens of fights, whose blows nobody would read.
        Line.Weight least = errand.equals(Optional.of(Errand.LEVEL)) ? Line.Weight.MILESTONE : Line.Weight.DETAIL;
        for (Line line : lines) {
            if (line.weight().compareTo(least) >= 0) {
                news.addAll(Plain.lines(List.of(line.text())));
                messages.add(Plain.of(line.text()));
            }
        }
    }
}
