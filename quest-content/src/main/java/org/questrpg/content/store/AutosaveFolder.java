package org.questrpg.content.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.questrpg.content.SaveException;
import org.questrpg.core.Action;
import org.questrpg.core.Match;

/** The automatic saves of one kind of game in the data folder. */
final class AutosaveFolder<A extends Action, V> {
    static final String LAST_FINISHED = "last-finished";

    /** Each is opened to describe it. Older ones stay on the disk, and come up as these are finished or discarded. */
    private static final int MAX_LISTED = 9;

    private final SaveFormat<A, V> format;
    private final DataFolder dataFolder;
    private final Function<Match<A, V>, String> summary;

    AutosaveFolder(SaveFormat<A, V> format, DataFolder dataFolder, Function<Match<A, V>, String> summary) {
        this.format = format;
        this.dataFolder = dataFolder;
        this.summary = summary;
    }

    Path path() throws SaveException {
        return dataFolder.path().resolve(format.gameId());
    }

    /** The games that nobody is playing, newest first. */
    List<UnfinishedGame> unfinished() {
        try (Stream<Path> files = Files.list(path())) {
            return files.filter(file -> isEncrypted(file) || file.toString().endsWith(AutosaveFiles.JOURNAL))
                    .filter(file -> !file.getFileName().toString().startsWith(LAST_FINISHED))
                    .map(file -> new UnfinishedGame(
                            file, played(file), isEncrypted(file), "an encrypted game", Optional.empty()))
                    .sorted(Comparator.comparing(UnfinishedGame::played).reversed())
                    .filter(game -> isFree(game.file()))
                    .flatMap(game -> game.encrypted() ? Stream.of(game) : describe(game).stream())
                    .limit(MAX_LISTED)
                    .toList();
        } catch (IOException e) {
            // There is no folder before the first game. Any other trouble with it is reported by the first save.
            return List.of();
        }
    }

    private static boolean isEncrypted(Path file) {
        return file.toString().endsWith(AutosaveFiles.ENCRYPTED);
    }

    private static Instant played(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    private static boolean isFree(Path file) {
        try {
            Optional<AutosaveFiles> held = AutosaveFiles.claim(file);
            held.ifPresent(AutosaveFiles::close);
            return held.isPresent();
        } catch (IOException e) {
            return true; // Nobody can hold a lock in a read-only folder.
        }
    }

    private Optional<UnfinishedGame> describe(UnfinishedGame game) {
        try {
            Recovery<A, V> found = Recovery.of(AtomicFile.read(game.file()), "", format);
            Match<A, V> match = found.session().match();
            String words = summary.apply(match) + (found.damage().isPresent() ? " (damaged)" : "");
            return match.outcome().isPresent() ? Optional.empty() : Optional.of(described(game, words, found.loss()));
        } catch (SaveException e) {
            return Optional.of(described(game, "a game that cannot be opened", Optional.empty()));
        }
    }

    private static UnfinishedGame described(UnfinishedGame game, String words, Optional<String> damage) {
        return new UnfinishedGame(game.file(), game.played(), false, words, damage);
    }

    /** Takes a game for this program alone. It is empty if the folder cannot be written. */
    Optional<AutosaveFiles> claim(UnfinishedGame game) throws SaveException {
        Optional<AutosaveFiles> held;
        try {
            held = AutosaveFiles.claim(game.file());
        } catch (IOException e) {
            return Optional.empty();
        }
        if (held.isEmpty()) {
            throw new SaveException("", "That game is being played in another window.");
        }
        return held;
    }
}
