package org.questrpg.content.play;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.questrpg.content.GameModule;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;

/** The latest events and lines of a match, for whoever joins it. */
final class RecentLog {
    private static final int LENGTH = 100;

    /** Each is an event, or the message of a note. */
    private final Queue<Object> events = EvictingQueue.create(LENGTH);

    private final Queue<Line> lines = EvictingQueue.create(LENGTH);

    /** Presents a match, and passes on each of its events with the lines for it. */
    static <A extends Action, V> Presentation<A, V> follow(
            GameModule<?, ?, A, V> module, Match<A, V> match, BiConsumer<Event, List<Line>> listener) {
        Presentation<A, V> presentation = module.present(match);
        if (match.inFight()) {
            presentation.scene(); // It learns who is in the fight, so that it can number twins.
        }
        match.onEvent(event -> listener.accept(event, presentation.tell(event)));
        return presentation;
    }

    static Map<String, Object> noteEvent(String text) {
        return ImmutableMap.of("type", "event", "event", "note", "text", text);
    }

    static Line noteLine(String text) {
        return Line.of(text).as(Line.Weight.MILESTONE);
    }

    /** Events are not stored, so the latest are found by playing the game again. */
    <A extends Action, V> void recall(
            GameModule<?, ?, A, V> module, Session<A, V> session, IntFunction<List<String>> notes) {
        Replay<A, V> replay = Replay.of(session);
        replay.seek(Math.max(0, replay.length() - LENGTH));
        add(
                List.of(),
                follow(module, replay.match(), (event, told) -> add(List.of(event), told))
                        .opening());
        for (int step = replay.position(); step < replay.length(); step++) {
            notes.apply(step).forEach(this::addNote);
            replay.seek(step + 1);
        }
        if (replay.difference().isPresent()) {
            // It was played under other rules.
            events.clear();
            lines.clear();
        }
        notes.apply(replay.length()).forEach(this::addNote);
    }

    /** Cues are dropped, since nobody acts a log out. */
    void add(List<Event> happened, List<Line> told) {
        events.addAll(happened);
        told.forEach(line -> lines.add(new Line(line.text(), line.weight(), List.of())));
    }

    void addNote(String text) {
        events.add(noteEvent(text));
        lines.add(noteLine(text));
    }

    String ofEvents() {
        List<Object> messages = events.stream()
                .map(entry -> entry instanceof Event event ? Messages.event(event) : entry)
                .toList();
        return Json.write(ImmutableMap.of("type", "log", "events", messages));
    }

    String ofLines() {
        return Messages.brief(ImmutableMap.of("type", "log", "lines", lines));
    }
}
