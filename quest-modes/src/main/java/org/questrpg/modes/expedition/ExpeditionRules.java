package org.questrpg.modes.expedition;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.questrpg.core.Range;

/**
 * The settings of a catalog, as they are before any tier. The schema describes each.
 */
public record ExpeditionRules(
        @Range(min = 3, max = RegionMap.MOST_ACROSS) int mapWidth,
        @Range(min = 3, max = RegionMap.MOST_ACROSS) int mapHeight,
        @Range(max = 100) Map<Tile, Integer> tiles,
        @Range(max = 1000) int daylight,
        @Range(max = 1000) int nightPercent,
        @Range int startCoins,
        Pay coins,
        Pay experience,
        @Range(min = 1) int experiencePerLevel,
        @Range(min = 1, max = 100) int revivePercent,
        @Range(min = 1, max = 100) int furyRound,
        @Range(min = 1, max = 1000) int furyPercent,
        @Range(min = 1, max = 20) int marketSize,
        @Range(max = 9) int bagSize,
        @Range(min = 1, max = 9) int relicChoices,
        @Range(min = 1, max = 1000) int monsterHpPercent,
        @Range(max = 1000) int monsterDamagePercent,
        @Range(max = 1000) int pricePercent) {
    /** Copies the map. */
    public ExpeditionRules {
        tiles = ImmutableMap.copyOf(tiles);
    }

    /** What each kind of fight pays. */
    public record Pay(
            @Range(max = 1000) int fight,
            @Range(max = 1000) int elite,
            @Range(max = 1000) int boss) {
        int on(Tile tile) {
            return tile == Tile.BOSS ? boss : tile == Tile.ELITE ? elite : fight;
        }
    }
}
