package org.questrpg.content.store;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.questrpg.content.SaveException;

/** Finds the file that {@code save [FILE]} means. No shell has seen the name, so this does what one would. */
final class SaveName {
    private SaveName() {}

    /** A name as it was typed or pasted: perhaps in quotes, and perhaps from the home folder. */
    static Path typed(String text, DataFolder folders) throws SaveException {
        String name = text.strip().replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            return name.startsWith("~/")
                    ? folders.inHome(name.replaceFirst("~/+", "")).orElse(Path.of(name))
                    : Path.of(name);
        } catch (InvalidPathException e) {
            throw new SaveException(name, "not saved: a file cannot have that name here.", e);
        }
    }

    /** The first of {@code stem}, {@code stem-2} and so on that is not taken. */
    static Path unused(Path folder, String stem, String extension) {
        Path file = folder.resolve(stem + extension);
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(stem + "-" + copy + extension);
        }
        return file;
    }
}
