package org.questrpg.content.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.scene.Score;
import org.questrpg.core.Action;
import org.questrpg.core.bot.Session;

/**
 * Saves, loads and continues one player's games, one at a time. Call {@link #begin} with the session to play,
 * {@link #record()} after each action, and {@link #close()} at the end. If a signal ends the program, it closes itself.
 *
 * <p>A game that was opened from an encrypted file is written with that file's key, and never reaches the disk in the
 * clear.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class GameStore<A extends Action, V> implements AutoCloseable {
    private final SaveFormat<A, V> format;
    private final DataFolder dataFolder;
    private final AutosaveFolder<A, V> autosaves;
    private final Thread onSignal = new Thread(this::closeAndWarn, "save-on-exit");
    private volatile Consumer<String> warn;
    private Encryption.@Nullable Key commonKey;
    private @Nullable Opened<A, V> opened;
    private @Nullable GameInPlay<A, V> game;
    private @Nullable Path closingFile;
    private @Nullable Path lastFile;
    private boolean closed;

    /**
     * A store that touches no file until it is asked to.
     *
     * @param environment variables such as {@link System#getenv()} gives, which name the {@link #dataFolder}
     *
     * @param warn takes whole sentences about trouble that does not stop play
     */
    public GameStore(GameModule<?, ?, A, V> module, Map<String, String> environment, Consumer<String> warn) {

        this.format = new SaveFormat<>(module);
        this.dataFolder = new DataFolder(environment);
        this.autosaves = new AutosaveFolder<>(
                format, dataFolder, match -> module.present(match).summary());
        this.warn = warn;
    }

    /**
     * The folder of automatic saves: {@code QUEST_DATA_DIR}, or else the platform's usual one. It need not exist yet.
     *
     * @throws SaveException if the environment names none and the user has no home folder
     */
    public static Path dataFolder(Map<String, String> environment) throws SaveException {
        return new DataFolder(environment).path();
    }

    /** Sends warnings elsewhere from now on. */
    public void warnTo(Consumer<String> other) {
        warn = other;
    }

    /** Opens a save, encrypted or not, or a journal. Pass the session to {@link #begin}. */
    public Session<A, V> load(Path file, Encryption encryption) throws SaveException {
        Contents contents = Contents.of(file, file.toString(), encryption);
        Session<A, V> session = format.decode(contents.plain, file.toString());
        opened = new Opened<>(() -> session, contents.key, file, null, Optional.empty());
        return session;
    }

    /** Opens such a file to play it again. To branch the game, pass the replay's session to {@link #begin}. */
    public Replay<A, V> replay(Path file, Encryption encryption) throws SaveException {
        Contents contents = Contents.of(file, file.toString(), encryption);
        Replay<A, V> replay = new Replay<>(format.read(contents.plain, file.toString()));
        opened = new Opened<>(replay::session, contents.key, file, null, Optional.empty());
        return replay;
    }

    /** Encrypts every game that begins from now on: with the key of the file last opened, or else with a new one. */
    public void encrypt(Encryption encryption) throws SaveException {
        commonKey = opened != null && opened.key != null ? opened.key : encryption.newKey();
    }

    /**
     * Has {@link #close()} save the game that is then in play. Call it after opening a file and after {@link #encrypt}.
     *
     * @throws SaveException now, if {@link #save} would refuse the file
     */
    public void saveOnClose(Path file) throws SaveException {
        files(opened == null ? null : opened.key).checkReplaceable(file);
        closingFile = file;
    }

    /** One file's key must not lock other games unasked, so a game uses its own or the common one. */
    private SaveFiles<A, V> files(Encryption.@Nullable Key own) {
        return new SaveFiles<>(format, own != null ? own : commonKey);
    }

    /** Leaves the game in play, if any, and lists the latest that can be continued, newest first. */
    public List<UnfinishedGame> unfinished() {
        leave();
        return autosaves.unfinished();
    }

    /**
     * Opens a game to continue it. Pass the session to {@link #begin}. A damaged game opens at the last action before the
     * damage, and a copy of its file is kept.
     */
    public Session<A, V> resume(UnfinishedGame unfinished, Encryption encryption) throws SaveException {
        leave();
        Path file = unfinished.file();
        // The usual trouble is a mistyped passphrase, and the file's long name would only bury that.
        String source = unfinished.encrypted() ? "That game does not open" : file.toString();
        AutosaveFiles held = autosaves.claim(unfinished).orElse(null);
        try {
            Contents contents = Contents.of(file, source, encryption);
            Recovery<A, V> found = Recovery.of(contents.plain, source, format);
            Optional<String> notice = found.loss();
            if (notice.isPresent()) {
                // Files that could not be claimed will not be written either.
                Path kept = held == null ? file : held.keepDamaged(contents.plain);
                notice = Optional.of(notice.get() + " The damaged file is kept as " + kept + ".");
            }
            opened = new Opened<>(found::session, contents.key, null, held, notice);
            return found.session();
        } catch (SaveException e) {
            if (held != null) {
                held.close();
            }
            throw e;
        }
    }

    /** Deletes a game that could have been continued. */
    public void discard(UnfinishedGame unfinished) throws SaveException {
        try (AutosaveFiles held = autosaves
                .claim(unfinished)
                .orElseThrow(() -> new SaveException(unfinished.file().toString(), "could not be removed."))) {
            held.clear();
        }
    }

    /** Starts to keep a session, in place of any other. With {@code autosave} it is saved to the data folder. */
    @SuppressWarnings("ReferenceEquality")
    public synchronized void begin(Session<A, V> session, boolean autosave) {
        leave();
        if (game == null) {
            Runtime.getRuntime().addShutdownHook(onSignal);
        }
        Opened<A, V> origin = opened != null && opened.session.get() == session
                ? opened
                : new Opened<>(() -> session, null, null, null, Optional.empty());
        game = new GameInPlay<>(session, files(origin.key), autosave ? autosaves : null, origin.held);
        lastFile = closingFile != null ? closingFile : origin.file;
        origin.notice.ifPresent(warn);
        if (origin.file == null) {
            record(); // A loaded game has its file, and joins the list only once it is played.
        }
    }

    /** Notes what the session has done. Trouble with the disk, or a game too long to save, is a warning, given once. */
    public void record() {
        playing().record(closingFile != null).ifPresent(warn);
    }

    /** Adds a finished game to this player's best, and gives those. Trouble with their file is a warning. */
    public Optional<BestRuns> keepScore(Session<A, V> session, Score score) {
        try {
            boolean helped = session.wasHelped() || !session.bots().isEmpty();
            return Optional.of(BestRuns.add(
                    new BestRuns.Run(
                            score.points(),
                            score.summary(),
                            helped,
                            session.match().hash()),
                    autosaves.path()));
        } catch (SaveException e) {
            warn.accept("This score was not kept. " + e.getMessage());
            return Optional.empty();
        }
    }

    /** Whether the game in play could be continued if the program ended now. */
    public boolean isAutosaving() {
        return game != null && game.isAutosaving();
    }

    /**
     * Saves the game in play. It replaces no file but a save, and an encrypted one only if this game's key opens it.
     *
     * @param typedName as a player typed it, perhaps in quotes or from {@code ~/}. If it is blank, the file is the one
     *     that this game was last saved to or loaded from, or else a new one in the current folder.
     * @return the file that was written
     */
    public Path save(String typedName) throws SaveException {
        GameInPlay<A, V> current = playing();
        Path file = typedName.isBlank() ? usualFile(current) : SaveName.typed(typedName, dataFolder);
        current.catchUp();
        current.save(file);
        lastFile = file;
        return file;
    }

    private Path usualFile(GameInPlay<A, V> current) {
        // A journal belongs to the program that is adding to it, which may still be running.
        return lastFile != null && !lastFile.toString().endsWith(AutosaveFiles.JOURNAL)
                ? lastFile
                : SaveName.unused(Path.of(""), format.gameId() + "-save", current.extension());
    }

    private GameInPlay<A, V> playing() {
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

    /** Writes the file of {@link #saveOnClose}, if a game has begun, and ends the automatic save. */
    @Override
    public synchronized void close() throws SaveException {
        if (closed || game == null) {
            return;
        }
        closed = true;
        try {
            if (closingFile != null) {
                game.save(closingFile);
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

    /** A file's bytes in the clear, and the key that it took to get them. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Contents(byte[] plain, Encryption.@Nullable Key key) {
        static Contents of(Path file, String source, Encryption encryption) throws SaveException {
            byte[] bytes = AtomicFile.read(file);
            Encryption.Key key = Envelope.of(bytes).isEncrypted() ? encryption.existingKey(source) : null;
            return new Contents(key == null ? bytes : key.decrypt(bytes, source), key);
        }
    }

    /** A session that came from a file or from an automatic save, and what its player must be told as it begins. */
    private record Opened<A extends Action, V>(
            Supplier<Session<A, V>> session,
            Encryption.@Nullable Key key,
            @Nullable Path file,
            @Nullable AutosaveFiles held,
            Optional<String> notice) {}
}
