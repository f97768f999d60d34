package org.questrpg.modes.expedition;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.text.Spelling;

/** A region's tiles, and the party's place on them. Places are counted row by row from 0 at the top left. */
final class RegionMap {
    static final int MOST_ACROSS = 9;
    static final int NOWHERE = -1;
    static final int UNREACHABLE = 1000;

    final int width;
    final int boss;
    private final Tile[] tiles;
    int party;

    private RegionMap(int width, Tile[] tiles, int party, int boss) {
        this.width = width;
        this.tiles = tiles;
        this.party = party;
        this.boss = boss;
    }

    RegionMap(RegionMap other) {
        this(other.width, other.tiles.clone(), other.party, other.boss);
    }

    /** E4 and E5. */
    static RegionMap layOut(ExpeditionRules rules, Dice dice) {
        int width = rules.mapWidth();
        Tile[] tiles = new Tile[width * rules.mapHeight()];
        Arrays.fill(tiles, Tile.EMPTY);
        int start = dice.index(Purpose.LAYOUT, rules.mapHeight()) * width;
        int boss = dice.index(Purpose.LAYOUT, rules.mapHeight()) * width + width - 1;
        RegionMap map = new RegionMap(width, tiles, start, boss);
        tiles[boss] = Tile.BOSS;
        int walls = rules.tiles().getOrDefault(Tile.WALL, 0);
        for (int place : map.shuffledFreePlaces(dice)) {
            if (walls > 0 && !map.touchesWallOrBoss(place)) {
                tiles[place] = Tile.WALL;
                walls--;
            }
        }
        Iterator<Integer> free = map.shuffledFreePlaces(dice).iterator();
        for (Tile kind : Tile.values()) {
            for (int left = kind == Tile.WALL ? 0 : rules.tiles().getOrDefault(kind, 0); left > 0; left--) {
                tiles[free.next()] = kind;
            }
        }
        return map;
    }

    private List<Integer> shuffledFreePlaces(Dice dice) {
        List<Integer> free = IntStream.range(0, size())
                .filter(place -> tiles[place] == Tile.EMPTY && place != party)
                .boxed()
                .toList();
        return dice.sample(Purpose.LAYOUT, free, free.size());
    }

    /** Walls that touch nothing, even at a corner, can cut no tile off. */
    private boolean touchesWallOrBoss(int place) {
        for (int other = 0; other < size(); other++) {
            if ((tiles[other] == Tile.WALL || other == boss)
                    && Math.abs(row(other) - row(place)) <= 1
                    && Math.abs(column(other) - column(place)) <= 1) {
                return true;
            }
        }
        return false;
    }

    /**
     * The map that {@link #rows} gave, with the party at a place on it.
     *
     * @throws IllegalArgumentException if it could not be played
     */
    static RegionMap read(List<String> rows, int row, int column) {
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        Preconditions.checkArgument(
                width <= MOST_ACROSS
                        && rows.size() <= MOST_ACROSS
                        && rows.stream().allMatch(line -> line.length() == width),
                "a map has up to %s rows of one length, which is up to %s",
                MOST_ACROSS,
                MOST_ACROSS);
        List<Tile> tiles = String.join("", rows)
                .chars()
                .mapToObj(symbol -> Tile.of((char) symbol)
                        .orElseThrow(() -> new IllegalArgumentException(Spelling.unknown(
                                "tile",
                                Character.toString(symbol),
                                Stream.of(Tile.values())
                                        .map(tile -> Character.toString(tile.symbol()))
                                        .toList()))))
                .toList();
        Preconditions.checkArgument(Collections.frequency(tiles, Tile.BOSS) == 1, "a map has one boss, B");
        Preconditions.checkArgument(row < rows.size() && column < width, "the party is off the map");
        RegionMap map =
                new RegionMap(width, tiles.toArray(Tile[]::new), row * width + column, tiles.indexOf(Tile.BOSS));
        Preconditions.checkArgument(
                map.stepsFrom(map.boss)[map.party] < UNREACHABLE, "the party cannot reach the boss");
        return map;
    }

    List<String> rows() {
        StringBuilder symbols = new StringBuilder();
        for (Tile tile : tiles) {
            symbols.append(tile.symbol());
        }
        return Splitter.fixedLength(width).splitToList(symbols);
    }

    int size() {
        return tiles.length;
    }

    int row(int place) {
        return place / width;
    }

    int column(int place) {
        return place % width;
    }

    /** The place at a row and a column, or {@link #NOWHERE} off the map. */
    int place(int row, int column) {
        return row < 0 || column < 0 || column >= width || row >= size() / width ? NOWHERE : row * width + column;
    }

    Tile at(int place) {
        return tiles[place];
    }

    /** E6: where a step leads, or {@link #NOWHERE} at a wall or the edge. */
    int next(int place, Heading heading) {
        int next = place(row(place) + heading.rows, column(place) + heading.columns);
        return next == NOWHERE || tiles[next] == Tile.WALL ? NOWHERE : next;
    }

    /** E6: moves the party, and gives what was on the tile. The boss stays, since its fall ends the region. */
    Tile enter(int place) {
        Tile found = tiles[place];
        party = place;
        tiles[place] = found == Tile.BOSS ? found : Tile.EMPTY;
        return found;
    }

    /** How far each place is from one, by ways that do not lead through the boss. */
    int[] stepsFrom(int start) {
        return steps(start, false);
    }

    /** The same by ways on which nothing happens: all but their ends are empty. */
    int[] quietStepsFrom(int start) {
        return steps(start, true);
    }

    private int[] steps(int start, boolean quiet) {
        int[] steps = new int[size()];
        Arrays.fill(steps, UNREACHABLE);
        steps[start] = 0;
        int[] queue = new int[size()];
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            int place = queue[head];
            if (place != start && (quiet ? tiles[place] != Tile.EMPTY : place == boss)) {
                continue;
            }
            for (Heading heading : Heading.ALL) {
                int next = next(place, heading);
                if (next != NOWHERE && steps[next] == UNREACHABLE) {
                    steps[next] = steps[place] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return steps;
    }

    /** The places of a shortest quiet way from the party to a place that one leads to, that place included. */
    List<Integer> quietWayTo(int goal) {
        int[] left = quietStepsFrom(goal);
        List<Integer> way = new ArrayList<>();
        int place = party;
        while (place != goal) {
            int from = place;
            place = Heading.ALL.stream()
                    .mapToInt(heading -> next(from, heading))
                    .filter(next ->
                            next != NOWHERE && left[next] < left[from] && (next == goal || tiles[next] == Tile.EMPTY))
                    .findFirst()
                    .orElseThrow();
            way.add(place);
        }
        return way;
    }
}
