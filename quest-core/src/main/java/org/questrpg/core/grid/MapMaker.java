package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/**
 * Lays out a map (Q1, Q2). It grows a random tree over all the tiles and blocks only its leaves, one at a time, so the
 * rest stay connected. Shuffling until they happen to be connected would never finish on a large map.
 */
final class MapMaker {
    private final int size;
    private final Dice dice;
    private final Terrain[] tiles;
    private final int[] parent;
    private final int[] children;

    /** A map, and the market on which the party starts. */
    record Layout(World world, int start) {}

    private MapMaker(int size, Dice dice) {
        this.size = size;
        this.dice = dice;
        this.tiles = new Terrain[size * size];
        this.parent = new int[tiles.length];
        this.children = new int[tiles.length];
    }

    static Layout layOut(int size, QuestRules rules, Dice dice) {
        MapMaker maker = new MapMaker(size, dice);
        maker.growTree();
        maker.blockLeaves(maker.share(rules.blockedPercent()));
        int start = maker.openMarkets(maker.share(rules.marketPercent()));
        return new Layout(new World(size, maker.tiles), start);
    }

    private int share(int percent) {
        return (tiles.length * percent + 50) / 100;
    }

    private void growTree() {
        int root = dice.index(Purpose.LAYOUT, tiles.length);
        tiles[root] = Terrain.COMMON;
        parent[root] = World.NOWHERE;
        List<Integer> frontier = new ArrayList<>(List.of(root));
        while (!frontier.isEmpty()) {
            int tile = takeAny(frontier);
            for (Direction direction : World.DIRECTIONS) {
                int next = World.neighbour(size, tile, direction);
                if (next != World.NOWHERE && tiles[next] == null) {
                    tiles[next] = Terrain.COMMON;
                    parent[next] = tile;
                    children[tile]++;
                    frontier.add(next);
                }
            }
        }
    }

    private void blockLeaves(int count) {
        List<Integer> leaves = tilesWhere(tile -> children[tile] == 0);
        for (int i = 0; i < count; i++) {
            int leaf = takeAny(leaves);
            tiles[leaf] = Terrain.BLOCKED;
            if (--children[parent[leaf]] == 0) {
                leaves.add(parent[leaf]);
            }
        }
    }

    /** Opens at least one market and leaves at least one common tile; returns one of the markets. */
    private int openMarkets(int count) {
        List<Integer> common = tilesWhere(tile -> tiles[tile] == Terrain.COMMON);
        int start = takeAny(common);
        tiles[start] = Terrain.MARKET;
        for (int opened = 1; opened < count && common.size() > 1; opened++) {
            tiles[takeAny(common)] = Terrain.MARKET;
        }
        return start;
    }

    private List<Integer> tilesWhere(IntPredicate wanted) {
        return IntStream.range(0, tiles.length).filter(wanted).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    private int takeAny(List<Integer> candidates) {
        return candidates.remove(dice.index(Purpose.LAYOUT, candidates.size()));
    }
}
