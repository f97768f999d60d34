package org.questrpg.terminal.store;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.questrpg.content.SaveException;
import org.questrpg.content.store.AtomicFile;
import org.questrpg.content.store.SaveFormat;
import org.questrpg.core.Action;
import org.questrpg.core.Match;

/** The automatic saves of one kind of game in the data folder. */
final class Shelf<A extends Action, V> {
    static final String LAST_FINISHED = "last-finished";

    /** Each is opened to describe it. Older ones stay on the disk, and come up as these are finished or discarded. */
    private static final int MAX_LISTED = 9;

    private final Supplier<Path> folder;
    private final SaveFormat<A, V> format;

    Shelf(SaveFormat<A, V> format, Map<String, String> environment) {
        this.format = format;
        this.folder = Suppliers.memoize(() -> DataFolder.of(environment).resolve(format.gameId()));
    }

    Path folder() {
        return folder.get();
    }

    /** The games that nobody is playing, newest first. */
    List<Unfinished> unfinished() {
        try (Stream<Path> files = Files.list(folder())) {
            return files.filter(file -> isEncrypted(file) || file.toString().endsWith(Slot.JOURNAL))
                    .filter(file -> !file.getFileName().toString().startsWith(LAST_FINISHED))
                    .map(file -> new Unfinished(file, played(file), isEncrypted(file), "an encrypted game"))
                    .sorted(Comparator.comparing(Unfinished::played).reversed())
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
        return file.toString().endsWith(Slot.ENCRYPTED);
    }

    private static Instant played(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    private static boolean isFree(Path file) {
        try {
            Optional<Slot> slot = Slot.claim(file);
            slot.ifPresent(Slot::close);
            return slot.isPresent();
        } catch (IOException e) {
            return true; // Nobody can hold a lock in a read-only folder.
        }
    }

    private Optional<Unfinished> describe(Unfinished game) {
        String summary;
        try {
            Match<A, V> match = format.decode(AtomicFile.read(game.file()), "").match();
            if (match.outcome().isPresent()) {
                return Optional.empty();
            }
            summary = Summary.of(match);
        } catch (SaveException e) {
            summary = "a game that cannot be opened";
        }
        return Optional.of(new Unfinished(game.file(), game.played(), false, summary));
    }

    /** Takes a game for this program alone. It is empty if the folder cannot be written. */
    Optional<Slot> claim(Unfinished game) throws SaveException {
        Optional<Slot> slot;
        try {
            slot = Slot.claim(game.file());
        } catch (IOException e) {
            return Optional.empty();
        }
        if (slot.isEmpty()) {
            throw new SaveException("", "That game is being played in another window.");
        }
        return slot;
    }
}
