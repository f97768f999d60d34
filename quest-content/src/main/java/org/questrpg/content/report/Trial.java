package org.questrpg.content.report;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.questrpg.core.lab.Lab;

/**
 * One catalog, ready to be played.
 *
 * @param files the stack of catalog files; none for the built-in catalog
 * @param command the words that play one of its games, but for the seed
 */
public record Trial(List<Path> files, List<String> command, Lab<?, ?> lab) {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_,:./=+@-]+");

    /** Copies the lists. */
    public Trial {
        files = List.copyOf(files);
        command = List.copyOf(command);
    }

    /** What to call the catalog. */
    String catalog() {
        return files.isEmpty()
                ? "built-in"
                : files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(" + "));
    }

    /** The command line that plays the game with this seed again, quoted for a shell. */
    String commandFor(long seed) {
        return command.stream().map(Trial::quoted).collect(Collectors.joining(" ")) + " --seed " + seed;
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
