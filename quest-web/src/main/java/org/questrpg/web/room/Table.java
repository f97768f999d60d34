package org.questrpg.web.room;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.Messages;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.Journal;
import org.questrpg.content.store.Replay;
import org.questrpg.core.Action;
import org.questrpg.core.Errand;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Match;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.bot.Session;

/** A room's match, its journal, and the messages that tell of it. Each message is JSON text, written once for all. */
final class Table<A extends Action, V> {
    private static final int LOG_LENGTH = 100;

    private final Offering<?, A, V> offering;
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final Journal journal;
    private final List<String> freshEvents = new ArrayList<>();
    private final Queue<String> log = EvictingQueue.create(LOG_LENGTH);
    /** Hints and odds take thought, and do not change within a step however often they are asked for. */
    private final Map<String, String> replies = new HashMap<>();

    private Table(Offering<?, A, V> offering, Session<A, V> session, Path file) throws IOException {
        this.offering = offering;
        this.session = session;
        this.match = session.match();
        this.journal = Journal.create(file, offering.format(), session);
        match.onEvent(event -> freshEvents.add(Json.write(Messages.event(event))));
    }

    static <A extends Action, V> Table<A, V> start(Offering<?, A, V> offering, Roster roster, long seed, Path file)
            throws IOException {
        return new Table<>(offering, offering.start(roster, seed), file);
    }

    static <A extends Action, V> Table<A, V> resume(Offering<?, A, V> offering, Roster roster, Path file)
            throws IOException {
        Session<A, V> session = offering.format().decode(AtomicFile.read(file), file.toString());
        for (int seat = 0; seat < roster.seats().size(); seat++) {
            seat(session, seat, roster.seat(seat).bot());
        }
        Table<A, V> table = new Table<>(offering, session, file);
        table.recallLog(roster);
        return table;
    }

    /** Events are not stored, so the latest are found by playing the game again. */
    private void recallLog(Roster roster) {
        Replay<A, V> replay = Replay.of(session);
        replay.seek(Math.max(0, replay.length() - LOG_LENGTH));
        replay.match().onEvent(event -> log.add(Json.write(Messages.event(event))));
        for (int step = replay.position(); step < replay.length(); step++) {
            roster.notesAt(step).forEach(note -> log.add(note.message()));
            replay.seek(step + 1);
        }
        if (replay.difference().isPresent()) {
            log.clear(); // It was played under other rules.
        }
        roster.notesAt(match.step()).forEach(note -> log.add(note.message()));
    }

    /** Logs a note, and returns its messages. Events always come with a prompt. */
    List<String> note(Note note) {
        log.add(note.message());
        return List.of(note.message(), prompt());
    }

    boolean isVote() {
        return match.legalActions().stream().anyMatch(BoardAction.Agree.class::isInstance);
    }

    /** How a match that is over ended, in a sentence. */
    String result(List<String> names) {
        List<String> winners =
                match.outcome().orElseThrow().winners().stream().map(names::get).toList();
        if (names.size() == 1 || winners.isEmpty()) {
            return "The last game was " + (winners.isEmpty() ? "lost." : "won.");
        }
        return String.join(" and ", winners) + (winners.size() == 1 ? " won" : " shared") + " the last game.";
    }

    Session<A, V> session() {
        return session;
    }

    boolean isOver() {
        return match.outcome().isPresent();
    }

    void seat(int seat, Optional<String> bot) {
        seat(session, seat, bot);
    }

    private static void seat(Session<?, ?> session, int seat, Optional<String> bot) {
        bot.ifPresentOrElse(name -> session.seatBot(seat, name), () -> session.seatPerson(seat));
    }

    /** Plays a person's action, and returns its messages once it is on the disk. */
    List<String> play(String action) throws IOException {
        return play(match.parse(action));
    }

    /** The same for the bot or errand that is to act. */
    List<String> playAutomatically() throws IOException {
        return play(session.automaticAction().orElseThrow());
    }

    private List<String> play(A action) throws IOException {
        match.apply(action);
        journal.append();
        journal.sync();
        replies.clear();
        log.addAll(freshEvents);
        List<String> messages = new ArrayList<>(freshEvents);
        freshEvents.clear();
        messages.addAll(position());
        return messages;
    }

    /** All that somebody who has just come needs. */
    List<String> introduction() {
        List<String> messages = new ArrayList<>();
        messages.add(Json.write(
                ImmutableMap.of("type", "catalog", "catalog", offering.kind().catalogJson(match.game()))));
        messages.add(Json.write(Messages.start(match)));
        messages.add("{\"type\":\"log\",\"events\":[" + String.join(",", log) + "]}");
        messages.addAll(position());
        return messages;
    }

    private List<String> position() {
        return isOver() ? List.of(prompt(), Json.write(Messages.end(match))) : List.of(prompt());
    }

    String prompt() {
        Map<String, Object> prompt = Messages.prompt(match);
        prompt.put(
                "errands",
                Arrays.stream(Errand.values()).filter(this::isPossible).toList());
        return Json.write(prompt);
    }

    private boolean isPossible(Errand errand) {
        try {
            match.game().autopilot(errand, match);
            return !isOver();
        } catch (IllegalActionException notNow) {
            return false;
        }
    }

    String hint() {
        return reply("hint", "action", () -> session.hint().text());
    }

    String odds() {
        return reply("odds", "forecast", session::forecast);
    }

    private String reply(String input, String key, Supplier<Object> answer) {
        return replies.computeIfAbsent(input, unused -> {
            Map<String, Object> reply = Messages.reply(input, match);
            reply.put("command", input);
            reply.put(key, answer.get());
            return Json.write(reply);
        });
    }

    /** The match as a save in which only these seats are bots'. */
    byte[] save(Map<Integer, String> bots) throws IOException {
        return offering.format().encode(new Session<>(match, bots));
    }

    void close() throws IOException {
        journal.close();
    }
}
