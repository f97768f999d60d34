package org.questrpg.modes.expedition;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E6: the party crosses empty tiles to one where something waits, at the cost of all those steps. */
record Walk(int row, int column) implements Decision {
    /** The walks that are allowed, the shortest first. */
    static List<Walk> all(Run run) {
        RegionMap map = run.map;
        int[] steps = map.quietStepsFrom(map.party);
        return IntStream.range(0, map.size())
                .filter(place -> steps[place] < RegionMap.UNREACHABLE && map.at(place) != Tile.EMPTY)
                .boxed()
                .sorted(Comparator.comparingInt(place -> steps[place]))
                .map(place -> new Walk(map.row(place), map.column(place)))
                .toList();
    }

    int destination(RegionMap map) {
        return map.place(row, column);
    }

    @Override
    public String text() {
        return "go " + (row + 1L) + " " + (column + 1L);
    }

    @Override
    public Phase phase() {
        return Phase.TRAVEL;
    }

    @Override
    public Optional<Refusal> check(Run run) {
        RegionMap map = run.map;
        int goal = destination(map);
        if (goal == RegionMap.NOWHERE || map.at(goal) == Tile.WALL) {
            return Refusal.because(Reason.BLOCKED, "That is a wall, or off the map.");
        } else if (map.at(goal) == Tile.EMPTY) {
            return Refusal.because(Reason.NO_EFFECT, "Nothing waits there.");
        }
        return map.quietStepsFrom(map.party)[goal] < RegionMap.UNREACHABLE
                ? Optional.empty()
                : Refusal.because(Reason.BLOCKED, "No way over empty tiles leads there.");
    }

    @Override
    public void perform(Run run, Stage stage) {
        new Journey(run, stage).walk(run.map.quietWayTo(destination(run.map)));
    }
}
