package org.questrpg.content;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.text.Names;

/** A game could not be saved or opened. The message is one line that names the file, if there is one, and the cause. */
public final class SaveException extends IOException {
    private static final long serialVersionUID = 1;

    /** Reports what is wrong with a source, which is a file's name or else empty. */
    public SaveException(String source, String reason) {
        this(source, reason, null);
    }

    /** The same, keeping the exception that revealed it. */
    public SaveException(String source, String reason, @Nullable Throwable cause) {
        super(Names.printable(source.isEmpty() ? reason : source + ": " + reason), cause);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
