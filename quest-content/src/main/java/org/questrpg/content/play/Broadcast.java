package org.questrpg.content.play;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.content.GameModule;
import org.questrpg.content.internal.json.BriefPrinter;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Forecast;
import org.questrpg.core.bot.Session;

/**
 * Tells one session to any number of clients, in the messages of the server's protocol. Each message is JSON text, which
 * is written once for all, and only in a form that somebody asks for. It is not thread-safe.
 *
 * <pre>{@code
 * Broadcast.News news = broadcast.play(match.parse("roll"));
 * clients.forEach(client -> client.send(news.in(client.form())));
 * }</pre>
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Broadcast<A extends Action, V> {
    private final GameModule<?, ?, A, V> module;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Presentation<A, V> presentation;
    private final RecentLog log = new RecentLog();
    private final List<Event> events = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, Errand> errands = new HashMap<>();
    private final BriefPrinter printer = new BriefPrinter();
    private Step step = new Step();

    /** How a client wants to be told. */
    public enum Form {
        /** Events, views and legal actions, for a client that knows the game. */
        EVENTS,
        /** Lines and scenes, for one that draws any game. */
        SCENES
    }

    /** Messages that belong together. Ask for them before the next action. */
    public interface News {
        /** No messages. */
        News NONE = form -> List.of();

        /** The messages in one form. */
        List<String> in(Form form);
    }

    /**
     * Follows a session from where it stands. From now on, play its actions through {@link #play}.
     *
     * @param notes the {@link #note notes} that were made after so many actions, for the log
     */
    public Broadcast(GameModule<?, ?, A, V> module, Session<A, V> session, IntFunction<List<String>> notes) {
        this.module = module;
        this.session = session;
        this.match = session.match();
        this.presentation = RecentLog.follow(module, match, (event, told) -> {
            events.add(event);
            lines.addAll(told);
        });
        log.recall(module, session, notes);
    }

    /** All that somebody who has just come needs. */
    public News introduction() {
        return withPosition(form -> {
            if (form == Form.SCENES) {
                Guide guide = module.guide(match.game());
                String start = Messages.brief(ImmutableMap.of("type", "start", "game", module.id(), "guide", guide));
                return List.of(start, log.ofLines());
            }
            String catalog =
                    Json.write(ImmutableMap.of("type", "catalog", "catalog", module.catalogJson(match.game())));
            return List.of(catalog, Json.write(Messages.start(match)), log.ofEvents());
        });
    }

    /**
     * Plays an action, and tells what came of it.
     *
     * @throws IllegalActionException if the rules refuse it
     */
    public News play(A action) {
        errands.keySet().removeIf(seat -> !session.isOnErrand(seat));
        match.apply(action);
        step = new Step();
        errands.forEach((seat, errand) -> {
            if (!session.isOnErrand(seat)) {
                lines.addAll(presentation.afterErrand(errand));
            }
        });
        List<Event> happened = List.copyOf(events);
        List<Line> told = List.copyOf(lines);
        events.clear();
        lines.clear();
        log.add(happened, told);
        return withPosition(form -> form == Form.SCENES
                ? messagesOf(told)
                : happened.stream().map(Messages::event).map(Json::write).toList());
    }

    /** Adds a sentence of the server's own to the log. */
    public News note(String text) {
        log.addNote(text);
        return form -> List.of(
                form == Form.SCENES
                        ? Messages.brief(Messages.lines(List.of(RecentLog.noteLine(text))))
                        : Json.write(RecentLog.noteEvent(text)),
                prompt(form));
    }

    private static List<String> messagesOf(List<Line> told) {
        return told.isEmpty() ? List.of() : List.of(Messages.brief(Messages.lines(told)));
    }

    private News withPosition(News first) {
        Map<Form, List<String>> written = new EnumMap<>(Form.class);
        return wanted -> written.computeIfAbsent(wanted, form -> {
            List<String> messages = new ArrayList<>(first.in(form));
            messages.add(prompt(form));
            if (match.outcome().isPresent()) {
                messages.add(Json.write(Messages.end(match)));
            }
            return List.copyOf(messages);
        });
    }

    /**
     * Starts an errand for the seat that is to act. The action that finishes it is told with the reason.
     *
     * @throws IllegalActionException if it cannot be run now
     */
    public void startErrand(Errand errand) {
        session.startErrand(errand);
        errands.put(match.seat(), errand);
    }

    /** Whether the seat that is to act is asked for its vote. */
    public boolean isVote() {
        return presentation.isVote();
    }

    /** The game as it stands, and whose move it is. */
    public String prompt(Form form) {
        return step.prompts.computeIfAbsent(form, unused -> {
            List<Errand> possible =
                    Stream.of(Errand.values()).filter(this::isPossible).toList();
            if (form == Form.EVENTS) {
                Map<String, Object> prompt = Messages.prompt(match);
                prompt.put("errands", possible);
                return Json.write(prompt);
            }
            Scene scene = step.paged.get().scene();
            Map<String, Object> prompt = Messages.prompt(match, scene);
            prompt.put("summary", presentation.summary(scene));
            prompt.put("errands", possible);
            presentation.score().ifPresent(score -> {
                prompt.put("score", score);
                prompt.put("helped", session.wasHelped());
            });
            return step.paged.get().write(prompt, printer);
        });
    }

    private boolean isPossible(Errand errand) {
        try {
            match.game().autopilot(errand, match);
            return match.outcome().isEmpty();
        } catch (IllegalActionException notNow) {
            return false;
        }
    }

    /** A page of one of the scene's long lists. Neither number may be negative. */
    public String more(int list, int from) {
        List<Choice> rows = step.paged.get().rows(list, from);
        return Messages.brief(
                ImmutableMap.of("type", "more", "step", match.step(), "list", list, "from", from, "rows", rows));
    }

    /** What the {@code search} bot would do. With scenes comes its choice, which may be on a page not yet sent. */
    public String hint(Form form) {
        String action = step.hint.get();
        Map<String, Object> reply = reply("hint");
        reply.put("action", action);
        if (form == Form.SCENES) {
            step.paged
                    .get()
                    .scene()
                    .allChoices()
                    .filter(choice -> choice.action().equals(action))
                    .findFirst()
                    .ifPresent(choice -> reply.put("choice", choice));
        }
        return Messages.brief(reply);
    }

    /** How the fight is likely to end. */
    public String odds() {
        Map<String, Object> reply = reply("odds");
        reply.put("forecast", step.forecast.get());
        return Json.write(reply);
    }

    private Map<String, Object> reply(String command) {
        Map<String, Object> reply = Messages.reply(command, match);
        reply.put("command", command);
        return reply;
    }

    /** What takes work to find, and stays the same until the next action however often it is asked for. */
    private final class Step {
        final Map<Form, String> prompts = new EnumMap<>(Form.class);
        final Supplier<PagedScene> paged = Suppliers.memoize(() -> new PagedScene(presentation.scene()));
        final Supplier<String> hint = Suppliers.memoize(() -> session.hint().text());
        final Supplier<Optional<Forecast>> forecast = Suppliers.memoize(() -> session.forecast());
    }
}
