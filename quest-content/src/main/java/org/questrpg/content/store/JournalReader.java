package org.questrpg.content.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.internal.json.Document;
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

    /** Opens a journal that is whole, or whose last line alone is not: a crash can do no more than that. */
    static <A extends Action, V> Session<A, V> read(byte[] bytes, String source, SaveFormat<A, V> format)
            throws SaveException {
        Recovery<A, V> found = recover(bytes, source, format);
        if (found.damage().isPresent()) {
            throw damaged(source, found.damage().get().line());
        }
        return found.session();
    }

    /** Opens a journal at the line before its first bad one. */
    static <A extends Action, V> Recovery<A, V> recover(byte[] bytes, String source, SaveFormat<A, V> format)
            throws SaveException {
        if (!Envelope.start(bytes).startsWith(Journal.HEADING)) {
            throw new SaveException(source, "this is not a journal that this release can read.");
        }
        Lines lines = new Lines(bytes);
        byte[] save = lines.next()
                .orElseThrow(() -> lines.hasNext()
                        ? damaged(source, lines.number)
                        : new SaveException(source, "the journal is cut short or damaged in its first record."));
        JournalReader<A, V> reader =
                new JournalReader<>(format.readJson(save, source).saved());
        try {
            for (Optional<byte[]> line = lines.next(); line.isPresent(); line = lines.next()) {
                reader.add(entry(line.get()));
                Limits.checkActions(reader.actions.size(), source);
            }
            return new Recovery<>(reader.resume(), lines.hasNext() ? Optional.of(damage(lines)) : Optional.empty());
        } catch (InvalidDataException e) {
            throw Problems.damaged(source, e);
        }
    }

    private static JournalEntry entry(byte[] json) {
        return Document.parse(json).bind(JournalEntry.class);
    }

    private static Recovery.Damage damage(Lines rest) {
        int line = rest.number;
        int actions = 0;
        while (rest.hasNext()) {
            actions += rest.next().map(json -> entry(json).actions().size()).orElse(0);
        }
        return new Recovery.Damage(line, actions);
    }

    private static SaveException damaged(String source, int line) {
        return new SaveException(source, "line " + line + " of the journal is damaged.");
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
                : Position.read(
                        checkpoint.bots(), checkpoint.helped(), checkpoint.draws(), checkpoint.state(), stateType);
        Session<A, V> session = first.at(new History(actions.subList(0, checkpointStep), hashes), position)
                .resume();
        try {
            tail.forEach(session.match()::apply);
        } catch (IllegalActionException ignored) {
            // A rule has been corrected since the crash. The game goes on from the last action that it still allows.
        }
        return session;
    }

    /** The lines after the heading. Bytes that no line break follows are not a line, but the start of one. */
    private static final class Lines {
        private final byte[] bytes;
        private int start = Journal.HEADING.length();
        private int number = 1;

        Lines(byte[] bytes) {
            this.bytes = bytes;
        }

        boolean hasNext() {
            return end() < bytes.length;
        }

        /** The next line's JSON. It is empty for a line that does not match its sum, and after the last. */
        Optional<byte[]> next() {
            int from = start;
            int end = end();
            start = end + 1;
            number++;
            return end < bytes.length ? JournalEntry.unframe(bytes, from, end) : Optional.empty();
        }

        private int end() {
            int end = start;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            return end;
        }
    }
}
