package org.questrpg.content.store;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.History;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.bot.Session;

/** Opens a journal from its last checkpoint, and plays the few actions that follow it. */
final class JournalReader<A extends Action, V> {
    private final SavedGame<A, V> first;
    private final List<String> actions;
    private final List<String> hashes;
    private JournalEntry.@Nullable Checkpoint checkpoint;
    private int checkpointStep;

    private JournalReader(SavedGame<A, V> first) {
        this.first = first;
        this.actions = new ArrayList<>(first.history().actions());
        this.hashes = new ArrayList<>(first.history().hashes());
        this.checkpointStep = actions.size();
    }

    static <A extends Action, V> Session<A, V> read(byte[] bytes, String source, SaveFormat<A, V> format)
            throws SaveException {
        if (!Envelope.startsWith(bytes, Journal.HEADING)) {
            throw new SaveException(source, "this is not a journal that this release can read.");
        }
        Iterator<byte[]> lines = wholeLines(bytes);
        if (!lines.hasNext()) {
            throw new SaveException(source, "the journal is cut short or damaged in its first record.");
        }
        JournalReader<A, V> reader =
                new JournalReader<>(format.readJson(lines.next(), source).saved());
        try {
            while (lines.hasNext()) {
                reader.add(Json.parse(lines.next()).bind(JournalEntry.class));
                Limits.checkActions(reader.actions.size(), source);
            }
            return reader.resume();
        } catch (InvalidDataException e) {
            throw Problems.damaged(source, e);
        }
    }

    /** Where every line was synced, only the last can be torn, so a whole line after a bad one shows damage. */
    static void refuseGaps(byte[] bytes, String source) throws SaveException {
        Iterator<Optional<byte[]>> lines = lines(bytes);
        int beforeTheBadOne = Iterators.indexOf(lines, Optional::isEmpty);
        if (Iterators.any(lines, Optional::isPresent)) {
            throw new SaveException(source, "line " + (beforeTheBadOne + 2) + " of the journal is damaged.");
        }
    }

    /** Stops at the first line that is not whole. After a power cut, unsynced lines may follow a gap. */
    private static Iterator<byte[]> wholeLines(byte[] bytes) {
        return Streams.stream(lines(bytes))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
    }

    /** The JSON of each line after the heading, where it is whole. */
    private static Iterator<Optional<byte[]>> lines(byte[] bytes) {
        return new AbstractIterator<>() {
            private int start = Journal.HEADING.length();

            @Override
            @SuppressWarnings("NullableOptional") // endOfData gives null.
            protected @Nullable Optional<byte[]> computeNext() {
                int from = start;
                int end = from;
                while (end < bytes.length && bytes[end] != '\n') {
                    end++;
                }
                start = end + 1;
                return end < bytes.length ? JournalEntry.unframe(bytes, from, end) : endOfData();
            }
        };
    }

    private void add(JournalEntry entry) {
        actions.addAll(entry.actions());
        if (entry.checkpoint().isPresent()) {
            checkpoint = entry.checkpoint().get();
            checkpointStep = actions.size();
            hashes.addAll(checkpoint.hashes());
        }
    }

    private Session<A, V> resume() {
        List<String> tail = actions.subList(checkpointStep, actions.size());
        if (tail.size() >= History.HASH_INTERVAL) {
            throw Problems.at("checkpoint", "missing after " + tail.size() + " actions");
        }
        Class<? extends Record> stateType = first.position().state().getClass();
        Position position = checkpoint == null
                ? first.position()
                : Position.read(checkpoint.bots(), checkpoint.draws(), checkpoint.state(), stateType);
        Session<A, V> session = first.at(new History(actions.subList(0, checkpointStep), hashes), position)
                .resume();
        try {
            tail.forEach(session.match()::apply);
        } catch (IllegalActionException ignored) {
            // A rule has been corrected since the crash. The game goes on from the last action that it still allows.
        }
        return session;
    }
}
