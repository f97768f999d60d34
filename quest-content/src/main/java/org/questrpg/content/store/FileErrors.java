package org.questrpg.content.store;

import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.questrpg.content.SaveException;
import org.questrpg.content.internal.json.TreeReader;

/** Says why a catalog, a script or a save could not be read or written, in plain words. */
public final class FileErrors {
    private FileErrors() {}

    /** Why a file could not be read, in words that follow its name. */
    public static String reading(String file, IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return TreeReader.NOT_UTF_8;
        } else if (failure instanceof NoSuchFileException) {
            return "there is no such file.";
        }
        return new File(file).isDirectory()
                ? "this is a folder. Name a file in it."
                : "cannot be read: " + cause(failure);
    }

    /** Names a file that could not be written, and the cause. */
    public static SaveException notSaved(Path file, IOException failure) {
        String reason = failure instanceof NoSuchFileException ? "its folder does not exist." : cause(failure);
        return new SaveException(file.toString(), "not saved: " + reason, failure);
    }

    private static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied.";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return (reason == null ? "a file is in the way" : reason) + ".";
    }
}
