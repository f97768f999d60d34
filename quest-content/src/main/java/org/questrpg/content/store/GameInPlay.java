package org.questrpg.content.store;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.SaveException;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/** The game that is being played, and its automatic save. One thread records it, and any may end it. */
final class GameInPlay<A extends Action, V> {
    /** Starting an automatic save writes the whole game, which is too slow to try again after every action. */
    private static final int ACTIONS_BETWEEN_STARTS = 20;

    private final Session<A, V> session;
    private final Transcript<A, V> transcript;
    private final SaveBudget<A, V> budget;
    private final SaveFiles<A, V> files;
    private final @Nullable AutosaveFolder<A, V> folder;
    private @Nullable AutosaveFiles held;
    private @Nullable Autosave<A, V> autosave;
    private int nextStart;
    private boolean failing;
    private volatile boolean outgrown;
    private boolean over;
    private boolean ended;

    /** Keeps a session. It saves itself only if there is a folder, in the given files or else new ones. */
    GameInPlay(
            Session<A, V> session,
            SaveFiles<A, V> files,
            @Nullable AutosaveFolder<A, V> folder,
            @Nullable AutosaveFiles held) {
        this.session = session;
        this.transcript = new Transcript<>(SavedGame.of(session));
        this.budget =
                new SaveBudget<>(files.format(), transcript, session.match().step());
        this.files = files;
        this.folder = folder;
        this.held = held;
    }

    /**
     * Stores what has been played. It returns a message when automatic saving stops or starts working again, and when the
     * game outgrows a save.
     *
     * @param savedOnClose whether the game is to be saved later, though perhaps not automatically
     */
    synchronized Optional<String> record(boolean savedOnClose) {
        if (ended || outgrown) {
            return Optional.empty();
        }
        if ((folder != null || savedOnClose) && !budget.takes(session)) {
            outgrown = true;
            return Optional.of("The game has passed the limit of a save, which is " + Limits.IN_WORDS
                    + ". Play goes on, but nothing after action " + Figures.of(budget.step()) + " is saved.");
        }
        catchUp();
        if (folder == null || (autosave == null && session.match().step() < nextStart)) {
            return Optional.empty();
        }
        boolean wasFailing = failing;
        try {
            store(folder);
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
        if (!outgrown) {
            transcript.catchUp(session);
            over = session.match().outcome().isPresent();
        }
    }

    private void store(AutosaveFolder<A, V> folder) throws SaveException {
        if (held == null) {
            held = AutosaveFiles.create(folder.path());
        }
        if (autosave == null) {
            autosave = new Autosave<>(held, files, session, transcript);
        } else {
            autosave.record();
        }
    }

    synchronized boolean isAutosaving() {
        return autosave != null && !failing && !outgrown;
    }

    /** Writes a file that the player has named. A game that has outgrown a save is written as far as one can hold it. */
    void save(Path file) throws SaveException {
        files.checkReplaceable(file);
        SavedGame<A, V> saved = transcript.latest();
        files.write(saved, file);
        if (outgrown) {
            throw new SaveException(
                    file.toString(),
                    "saved only up to action "
                            + Figures.of(saved.history().actions().size())
                            + ": the game has passed the limit of a save.");
        }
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
        try (AutosaveFiles claimed = held) {
            if (autosave != null) {
                autosave.close();
            }
            if (over && claimed != null && folder != null) {
                files.write(transcript.latest(), folder.path().resolve(AutosaveFolder.LAST_FINISHED + extension()));
                claimed.clear();
            }
        } catch (SaveException e) {
            failing = true;
            throw e;
        }
    }
}
