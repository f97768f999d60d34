package org.questrpg.terminal.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/**
 * Saves, loads and continues games for one run of a command, in either play mode. Call {@link #load()} first, then
 * {@link #begin} with the session to play, {@link #record()} after each action, and {@link #close()} at the end. If a
 * signal ends the program, it closes itself.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class GameStore<A extends Action, V> implements AutoCloseable {
    private final SaveFormat<A, V> format;
    private final SaveOptions options;
    private final Passphrases passphrases;
    private final Shelf<A, V> shelf;
    private final Thread onSignal = new Thread(this::closeAndWarn, "save-on-exit");
    private final SaveFiles<A, V> newGameFiles;
    private volatile Consumer<String> warn;
    private @Nullable Opened<A, V> opened;
    private @Nullable KeptGame<A, V> game;
    private @Nullable Path lastFile;
    private boolean closed;

    /** Touches no file until it is asked to. Warnings are whole sentences, about trouble that does not stop play. */
    public GameStore(
            GameModule<?, ?, A, V> kind, SaveOptions options, Map<String, String> environment, Consumer<String> warn) {
        this.format = new SaveFormat<>(kind);
        this.options = options;
        this.passphrases = new Passphrases(environment);
        this.shelf = new Shelf<>(format, environment);
        this.newGameFiles = new SaveFiles<>(format, passphrases);
        this.warn = warn;
    }

    /** Sends warnings elsewhere from now on. */
    public void warnTo(Consumer<String> other) {
        warn = other;
    }

    /** Replaces the console as the way to ask for a passphrase without echo. An empty answer gives up. */
    public void askWith(Function<String, Optional<String>> prompt) {
        passphrases.askWith(prompt);
    }

    /** Opens the game of {@code --load}, if any, checks {@code --save} and gets the passphrase for {@code --encrypt}. */
    public Optional<Session<A, V>> load() throws SaveException {
        Optional<Path> file = options.load();
        if (file.isPresent()) {
            // One file's passphrase must not lock other games unasked.
            SaveFiles<A, V> files = options.encrypt() ? newGameFiles : new SaveFiles<>(format, passphrases);
            opened = new Opened<>(files.read(file.get()).unedited(), files, null, file.get());
        }
        if (options.save().isPresent()) {
            SaveFiles.checkReplaceable(options.save().get());
        }
        if (options.encrypt()) {
            newGameFiles.encrypt();
        }
        return Optional.ofNullable(opened).map(Opened::session);
    }

    /** Leaves the game in play, if any, and lists the latest that can be continued, newest first. */
    public List<Unfinished> unfinished() {
        leave();
        return shelf.unfinished();
    }

    /** Opens a game to continue it. Pass the session to {@link #begin}. */
    public Session<A, V> resume(Unfinished unfinished) throws SaveException {
        leave();
        SaveFiles<A, V> files = unfinished.encrypted() ? new SaveFiles<>(format, passphrases) : newGameFiles;
        Optional<Slot> slot = shelf.claim(unfinished);
        try {
            // The usual trouble is a mistyped passphrase, and the file's long name would only bury that.
            String source = unfinished.encrypted()
                    ? "That game does not open"
                    : unfinished.file().toString();
            opened = new Opened<>(files.read(unfinished.file(), source).unedited(), files, slot.orElse(null), null);
            return opened.session();
        } catch (SaveException e) {
            slot.ifPresent(Slot::close);
            throw e;
        }
    }

    /** Deletes a game that could have been continued. */
    public void discard(Unfinished unfinished) throws SaveException {
        try (Slot slot = shelf.claim(unfinished)
                .orElseThrow(() -> new SaveException(unfinished.file().toString(), "could not be removed."))) {
            slot.clear();
        }
    }

    /** Starts to keep a session, in place of any other. With {@code autosave} it is saved to the data folder. */
    @SuppressWarnings("ReferenceEquality")
    public synchronized void begin(Session<A, V> session, boolean autosave) {
        leave();
        if (game == null) {
            Runtime.getRuntime().addShutdownHook(onSignal);
        }
        Opened<A, V> origin = opened != null && opened.session() == session
                ? opened
                : new Opened<>(session, newGameFiles, null, null);
        game = new KeptGame<>(session, format, origin.files(), autosave ? shelf : null, origin.slot());
        lastFile = options.save().orElse(origin.file());
        if (origin.file() == null) {
            record(); // A loaded game has its file, and joins the list only once it is played.
        }
    }

    /** Notes what the session has done. Trouble with the disk is a warning, given once. */
    public void record() {
        playing().record().ifPresent(warn);
    }

    /** Whether the game in play could be continued if the program ended now. */
    public boolean isAutosaving() {
        return game != null && game.isAutosaving();
    }

    /**
     * Carries out {@code save [FILE]}. Without a name it uses the file that this game was last saved to or loaded from,
     * or else a new one in the current folder.
     *
     * @return the file that was written
     */
    public Path save(String typedName) throws SaveException {
        KeptGame<A, V> kept = playing();
        Path file = typedName.isBlank() ? usualFile(kept) : SaveName.typed(typedName);
        SaveFiles.checkReplaceable(file);
        kept.catchUp();
        kept.write(file);
        lastFile = file;
        return file;
    }

    private Path usualFile(KeptGame<A, V> kept) {
        // A journal belongs to the program that is adding to it, which may still be running.
        return lastFile != null && !lastFile.toString().endsWith(Slot.JOURNAL)
                ? lastFile
                : SaveName.unused(Path.of(""), format.gameId() + "-save", kept.extension());
    }

    private KeptGame<A, V> playing() {
        return Objects.requireNonNull(game, "no game has begun");
    }

    private void leave() {
        try {
            if (game != null) {
                game.end();
            }
        } catch (SaveException e) {
            warn.accept(e.getMessage());
        }
    }

    /** Writes the file of {@code --save} and ends the automatic save. */
    @Override
    public synchronized void close() throws SaveException {
        if (closed || game == null) {
            return;
        }
        closed = true;
        try {
            if (options.save().isPresent()) {
                game.write(options.save().get());
            }
        } finally {
            leave();
            removeHook();
        }
    }

    private void removeHook() {
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException ignored) {
            // The program is ending already, and the hook finds nothing left to do.
        }
    }

    private void closeAndWarn() {
        try {
            close();
        } catch (SaveException e) {
            warn.accept(e.getMessage());
        }
    }

    /** A session that came from a slot or from a file, and how to write it back. */
    private record Opened<A extends Action, V>(
            Session<A, V> session,
            SaveFiles<A, V> files,
            @Nullable Slot slot,
            @Nullable Path file) {}
}
