package org.questrpg.content;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.text.Names;

/** A game could not be saved or opened. The message is one line that names the file, if there is one, and the cause. */
public final class SaveException extends IOException {
    private static final long serialVersionUID = 1;

    /** The id of the game that the save is of, if that is what is wrong. */
    private @Nullable String game;

    /** Reports a save that is of another game than the one that tried to open it. */
    public static SaveException ofAnotherGame(String source, String id, String expectedTitle) {
        SaveException refusal = new SaveException(
                source,
                "this is a save of the game " + Names.quote(id) + ", not of " + expectedTitle
                        + ". Open it with that game.");
        refusal.game = id;
        return refusal;
    }

    /** Reports what is wrong with a source, which is a file's name or else empty. */
    public SaveException(String source, String reason) {
        this(source, reason, null);
    }

    /** The same, keeping the exception that revealed it. */
    public SaveException(String source, String reason, @Nullable Throwable cause) {
        super(Names.printable(source.isEmpty() ? reason : source + ": " + reason), cause);
    }

    /** The id of the game that the save is of, if it was refused for being another game's. */
    public Optional<String> game() {
        return Optional.ofNullable(game);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
