package org.questrpg.content.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.SaveException;
import org.questrpg.content.json.Json;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Omittable;

/**
 * One player's best finished games of one kind, the best first.
 *
 * @param latest the index of the game that has just ended, or -1 if it is not among them
 */
public record BestRuns(List<Run> runs, int latest) {
    private static final int KEPT = 10;
    private static final String FILE = "best-runs.json";

    /**
     * A finished game.
     *
     * @param helped whether a hint was asked for, or a bot played part of it
     * @param hash its last state's, so that a game which is opened again is not listed again
     */
    public record Run(
            long points, String summary, @Omittable boolean helped, String hash) {}

    private record Stored(List<Run> runs) {}

    /** Adds a game to the list in a folder. A list that cannot be read is left as it is. */
    static BestRuns add(Run run, Path folder) throws SaveException {
        Path file = folder.resolve(FILE);
        List<Run> best = Stream.concat(read(file).stream(), Stream.of(run))
                .distinct()
                .sorted(Comparator.comparingLong(Run::points).reversed())
                .limit(KEPT)
                .toList();
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.notSaved(file, e);
        }
        AtomicFile.write(file, Json.pretty(new Stored(best)).getBytes(StandardCharsets.UTF_8));
        return new BestRuns(best, best.indexOf(run));
    }

    private static List<Run> read(Path file) throws SaveException {
        try {
            return Files.exists(file)
                    ? Json.read(AtomicFile.read(file), Stored.class).runs()
                    : List.of();
        } catch (InvalidDataException e) {
            throw new SaveException(file.toString(), e.problems().get(0) + " Mend the file, or delete it.", e);
        }
    }

    /** The list as a table, with the latest game marked. */
    public List<Text> lines() {
        Table table = new Table("", ">", ">Score", "Your best runs", "");
        for (int index = 0; index < runs.size(); index++) {
            Run run = runs.get(index);
            Style style = index == latest ? Style.MONEY.bolder() : Style.PLAIN;
            table.row(
                    index == latest ? ">" : "",
                    index + 1 + ".",
                    Text.styled(style, Figures.of(run.points())),
                    Text.styled(style, run.summary()),
                    Text.styled(Style.MUTED, run.helped() ? "with hints or auto" : ""));
        }
        return table.lines();
    }
}
