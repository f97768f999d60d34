package org.questrpg.terminal.store;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.content.store.SavedGame;
import org.questrpg.content.store.Transcript;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/** The game that is being played, and its automatic save. One thread records it, and any may end it. */
final class KeptGame<A extends Action, V> {
    /** Starting an automatic save writes the whole game, which is too slow to try again after every action. */
    private static final int ACTIONS_BETWEEN_STARTS = 20;

    private final Session<A, V> session;
    private final Transcript<A, V> transcript;
    private final SaveFormat<A, V> format;
    private final SaveFiles<A, V> files;
    private final @Nullable Shelf<A, V> shelf;
    private @Nullable Slot slot;
    private @Nullable Autosave<A, V> autosave;
    private int nextStart;
    private boolean failing;
    private boolean over;
    private boolean ended;

    /** Keeps a session. It saves itself only if there is a shelf, in the given slot or else a new one. */
    KeptGame(
            Session<A, V> session,
            SaveFormat<A, V> format,
            SaveFiles<A, V> files,
            @Nullable Shelf<A, V> shelf,
            @Nullable Slot slot) {
        this.session = session;
        this.transcript = new Transcript<>(SavedGame.of(session));
        this.format = format;
        this.files = files;
        this.shelf = shelf;
        this.slot = slot;
    }

    /** Stores what has been played. It returns a message when automatic saving stops or starts working again. */
    synchronized Optional<String> record() {
        if (ended) {
            return Optional.empty();
        }
        catchUp();
        if (shelf == null || (autosave == null && session.match().step() < nextStart)) {
            return Optional.empty();
        }
        boolean wasFailing = failing;
        try {
            store(shelf);
            failing = false;
            return wasFailing ? Optional.of("The game is saving itself again.") : Optional.empty();
        } catch (SaveException e) {
            failing = true;
            nextStart = session.match().step() + ACTIONS_BETWEEN_STARTS;
            return wasFailing
                    ? Optional.empty()
                    : Optional.of("The game cannot save itself, so use \"save FILE\". " + e.getMessage());
        }
    }

    synchronized void catchUp() {
        transcript.catchUp(session);
        over = session.match().outcome().isPresent();
    }

    private void store(Shelf<A, V> place) throws SaveException {
        if (slot == null) {
            slot = Slot.create(place.folder());
        }
        if (autosave == null) {
            autosave = new Autosave<>(slot, format, files, session, transcript);
        } else {
            autosave.record();
        }
    }

    synchronized boolean isAutosaving() {
        return autosave != null && !failing;
    }

    void write(Path file) throws SaveException {
        files.write(transcript.latest(), file);
    }

    String extension() {
        return files.extension();
    }

    /** Ends the automatic save. A finished game leaves the list, and is kept for a replay until the next one ends. */
    synchronized void end() throws SaveException {
        if (ended) {
            return;
        }
        ended = true;
        try (Slot held = slot) {
            if (autosave != null) {
                autosave.close();
            }
            if (over && held != null && shelf != null) {
                write(shelf.folder().resolve(Shelf.LAST_FINISHED + extension()));
                held.clear();
            }
        } catch (SaveException e) {
            failing = true;
            throw e;
        }
    }
}
