package org.questrpg.web.room;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.content.play.Broadcast;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.Journal;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.bot.Session;

/** A room's match, with its journal and the messages that tell of it. */
final class Table<A extends Action, V> {
    private final Session<A, V> session;
    private final Match<A, V> match;
    private final SaveFormat<A, V> format;
    private final Broadcast<A, V> broadcast;
    private final Journal journal;

    private Table(GameModule<?, ?, A, V> module, Session<A, V> session, Roster roster, Path file) throws IOException {
        this.session = session;
        this.match = session.match();
        this.format = new SaveFormat<>(module);
        for (int seat = 0; seat < roster.seats().size(); seat++) {
            seat(seat, roster.seat(seat).bot());
        }
        this.broadcast = new Broadcast<>(module, session, roster::notesAt);
        this.journal = Journal.create(file, format, session);
    }

    static <A extends Action, V> Table<A, V> start(Mode<?, A, V> mode, Roster roster, long seed, Path file)
            throws IOException {
        return new Table<>(mode.module(), mode.start(roster, seed), roster, file);
    }

    static <A extends Action, V> Table<A, V> startDaily(Mode<?, A, V> mode, Roster roster, Path file)
            throws IOException {
        return new Table<>(mode.module(), mode.startDaily(roster), roster, file);
    }

    static <A extends Action, V> Table<A, V> resume(Mode<?, A, V> mode, Roster roster, Path file) throws IOException {
        Session<A, V> session = new SaveFormat<>(mode.module()).decode(AtomicFile.read(file), file.toString());
        return new Table<>(mode.module(), session, roster, file);
    }

    Session<A, V> session() {
        return session;
    }

    Broadcast<A, V> broadcast() {
        return broadcast;
    }

    boolean isOver() {
        return match.outcome().isPresent();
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

    /** The bot that plays for somebody who is away. Every game has {@code search}. */
    Optional<String> standIn() {
        return Optional.of(match.game().botNames().contains("greedy") ? "greedy" : "search");
    }

    void seat(int seat, Optional<String> bot) {
        bot.ifPresentOrElse(name -> session.seatBot(seat, name), () -> session.seatPerson(seat));
    }

    /** Plays a person's action, and returns its messages once it is on the disk. */
    Broadcast.News play(String action) throws IOException {
        return play(match.parse(action));
    }

    /** The same for the bot or errand that is to act. */
    Broadcast.News playAutomatically() throws IOException {
        return play(session.automaticAction().orElseThrow());
    }

    private Broadcast.News play(A action) throws IOException {
        Broadcast.News news = broadcast.play(action);
        journal.append();
        journal.sync();
        return news;
    }

    /** The match as a save in which only these seats are bots'. */
    byte[] save(Map<Integer, String> bots) throws IOException {
        Session<A, V> saved = new Session<>(match, bots);
        if (session.wasHelped()) {
            saved.markHelped();
        }
        return format.encode(saved);
    }

    void close() throws IOException {
        journal.close();
    }
}
