package org.questrpg.content.store;

import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a catalog, a script or a save could not be read or written, in words that follow its name. */
public final class FileErrors {
    /** For bytes that do not decode. */
    public static final String NOT_UTF_8 = "this is not UTF-8 text. Save it with the encoding UTF-8.";

    private FileErrors() {}

    /** Why a file could not be read. */
    public static String reading(String file, IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return NOT_UTF_8;
        } else if (failure instanceof NoSuchFileException) {
            return "there is no such file.";
        }
        return new File(file).isDirectory()
                ? "this is a folder. Name a file in it."
                : "cannot be read: " + cause(failure);
    }

    /** Why a file could not be written. */
    public static String writing(IOException failure) {
        return "not saved: " + (failure instanceof NoSuchFileException ? "its folder does not exist." : cause(failure));
    }

    private static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied.";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return (reason == null ? "a file is in the way" : reason) + ".";
    }
}
