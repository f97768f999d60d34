package org.questrpg.content;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.questrpg.content.board.BoardModule;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.bot.Session;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestView;

/**
 * Writes one game's sessions as saves, and opens them again. A save holds its own catalog, and the resumed game goes on
 * exactly as the unsaved one would. Instances are thread-safe.
 *
 * <pre>{@code
 * Saves.quest().write(new Session<>(match, Map.of()), Path.of("bram.json"));
 * Match<QuestAction, QuestView> resumed = Saves.quest().read(Path.of("bram.json")).match();
 * }</pre>
 *
 * <p>Only a recorded match on seeded dice can be saved. Listeners and errands are not saved. A state that is
 * {@link org.questrpg.core.authoring.Restorable} is stored, so its saves outlive a change to the rules. Any other is
 * restored by playing its actions again.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class Saves<A extends Action, V> {
    private final SaveFormat<A, V> format;

    private Saves(SaveFormat<A, V> format) {
        this.format = format;
    }

    /** The saves of any game. */
    public static <A extends Action, V> Saves<A, V> of(GameModule<?, ?, A, V> module) {
        return new Saves<>(new SaveFormat<>(module));
    }

    /** The saves of The Quest. */
    public static Saves<QuestAction, QuestView> quest() {
        return of(QuestModule.INSTANCE);
    }

    /** The saves of Monopoly RPG. */
    public static Saves<BoardAction, BoardView> board() {
        return of(BoardModule.INSTANCE);
    }

    /**
     * Writes a save and syncs it to the disk. Whatever happens, the file is either the old one or the new one, whole.
     *
     * @throws SaveException if the file cannot be written, or the game is too long for a save
     * @throws IllegalArgumentException if the match is not on seeded dice
     * @throws IllegalStateException if the match is a fork or is unrecorded
     */
    public void write(Session<A, V> session, Path file) throws SaveException {
        AtomicFile.write(file, format.encode(session));
    }

    /**
     * Resumes the game in a file, which is only read.
     *
     * @throws SaveException if the file cannot be read, or is not a whole and unchanged save of this game
     */
    public Session<A, V> read(Path file) throws SaveException {
        return format.decode(AtomicFile.read(file), file.toString());
    }

    /**
     * The text that {@link #write} would put in a file.
     *
     * @throws SaveException if the game is too long for a save
     */
    public String toJson(Session<A, V> session) throws SaveException {
        return new String(format.encode(session), StandardCharsets.UTF_8);
    }

    /**
     * Resumes the game in a save's text.
     *
     * @throws SaveException if the text is not a whole and unchanged save of this game
     */
    public Session<A, V> fromJson(String json) throws SaveException {
        return format.decode(json.getBytes(StandardCharsets.UTF_8), "");
    }
}
