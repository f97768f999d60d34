package org.questrpg.core.grid;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The map: a square of tiles, each named by its index in reading order. It never changes. */
final class World {
    static final int MIN_SIZE = 4;
    static final int MAX_SIZE = 32;
    static final int NOWHERE = -1;
    static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final int size;
    private final Terrain[] tiles;
    private final int[] stepsToMarket;
    private final List<List<Direction>> ways;

    World(int size, Terrain[] tiles) {
        this.size = size;
        this.tiles = tiles;
        this.ways = IntStream.range(0, tiles.length).mapToObj(this::findWays).toList();
        this.stepsToMarket = stepsFrom(tile -> tiles[tile] == Terrain.MARKET);
    }

    /**
     * Reads a map's rows.
     *
     * @throws IllegalArgumentException if it breaks Q1 or Q2
     */
    static World parse(List<String> rows) {
        int size = rows.size();
        Preconditions.checkArgument(
                size >= MIN_SIZE && size <= MAX_SIZE && rows.stream().allMatch(row -> row.length() == size),
                "expected a square of %s to %s rows",
                MIN_SIZE,
                MAX_SIZE);
        List<Terrain> tiles = String.join("", rows)
                .chars()
                .mapToObj(symbol -> Terrain.of((char) symbol))
                .toList();
        Preconditions.checkArgument(
                tiles.contains(Terrain.MARKET) && tiles.contains(Terrain.COMMON),
                "expected a market and a common tile");
        World world = new World(size, tiles.toArray(Terrain[]::new));
        int market = tiles.indexOf(Terrain.MARKET);
        int[] steps = world.stepsFrom(tile -> tile == market);
        Preconditions.checkArgument(
                IntStream.range(0, steps.length).allMatch(tile -> steps[tile] != NOWHERE || !world.isOpen(tile)),
                "some open tiles cannot be reached");
        return world;
    }

    /** The tile one step away on a map of this size, or {@link #NOWHERE} past its edge. */
    static int neighbour(int size, int tile, Direction direction) {
        int row = tile / size + direction.rows;
        int column = tile % size + direction.columns;
        return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : NOWHERE;
    }

    int size() {
        return size;
    }

    Terrain terrain(int tile) {
        return tiles[tile];
    }

    boolean isOpen(int tile) {
        return tile != NOWHERE && tiles[tile] != Terrain.BLOCKED;
    }

    /** The same map with one tile made common. A market there changes places with a common tile, so that one is left. */
    World withCommonTile(int tile) {
        Terrain[] changed = tiles.clone();
        if (tiles[tile] == Terrain.MARKET) {
            changed[nearestCommonTile(tile)] = Terrain.MARKET;
        }
        changed[tile] = Terrain.COMMON;
        return new World(size, changed);
    }

    int nearestCommonTile(int from) {
        int[] steps = stepsFrom(tile -> tile == from);
        return IntStream.range(0, tiles.length)
                .filter(tile -> tiles[tile] == Terrain.COMMON)
                .boxed()
                .min(Comparator.comparingInt(tile -> steps[tile]))
                .orElseThrow();
    }

    /** The directions in which the party can leave a tile (Q3). */
    List<Direction> ways(int tile) {
        return ways.get(tile);
    }

    /** Where one of a tile's {@link #ways} leads. */
    int step(int tile, Direction way) {
        return tile + way.rows * size + way.columns;
    }

    int stepsToMarket(int tile) {
        return stepsToMarket[tile];
    }

    List<Direction> waysToMarket(int tile) {
        List<Direction> nearer = new ArrayList<>(DIRECTIONS.size());
        for (Direction way : ways(tile)) {
            if (stepsToMarket[step(tile, way)] < stepsToMarket[tile]) {
                nearer.add(way);
            }
        }
        return nearer;
    }

    List<String> rows() {
        StringBuilder symbols = new StringBuilder();
        for (Terrain tile : tiles) {
            symbols.append(tile.symbol());
        }
        return Splitter.fixedLength(size).splitToList(symbols);
    }

    private List<Direction> findWays(int tile) {
        List<Direction> open = new ArrayList<>(DIRECTIONS);
        open.removeIf(direction -> !isOpen(neighbour(size, tile, direction)));
        return open;
    }

    private int[] stepsFrom(IntPredicate isSource) {
        int[] steps = new int[tiles.length];
        Queue<Integer> frontier = new ArrayDeque<>();
        for (int tile = 0; tile < steps.length; tile++) {
            steps[tile] = isSource.test(tile) ? 0 : NOWHERE;
            if (steps[tile] == 0) {
                frontier.add(tile);
            }
        }
        while (!frontier.isEmpty()) {
            int tile = frontier.remove();
            for (Direction way : ways(tile)) {
                int next = step(tile, way);
                if (steps[next] == NOWHERE) {
                    steps[next] = steps[tile] + 1;
                    frontier.add(next);
                }
            }
        }
        return steps;
    }
}
