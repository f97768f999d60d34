package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import com.google.common.base.CharMatcher;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Entry;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

class WorldTest {
    private static final QuestGame GAME = new QuestGame(SmallQuest.CATALOG);

    @Test // Q1
    void theMapIsEightByEightWith13BlockedTiles19MarketsAnd32CommonTiles() {
        QuestView view = GAME.start(QuestSetup.of("bram"), Dice.seeded(42)).view();

        assertThat(view.map()).hasSize(8).allMatch(row -> row.length() == 8);
        assertThat(counts(view)).containsExactly(13, 19, 32);
    }

    @ParameterizedTest // Q1
    @CsvSource({"0, 0, 0, 1, 15", "0, 100, 0, 15, 1", "40, 60, 6, 9, 1"})
    void thereIsAlwaysAMarketAndACommonTile(
            int blockedPercent, int marketPercent, int blocked, int markets, int common) {
        QuestView view = mapped(4, blockedPercent, marketPercent)
                .start(QuestSetup.of("bram"), Dice.seeded(1))
                .view();

        assertThat(counts(view)).containsExactly(blocked, markets, common);
    }

    @ParameterizedTest // Q1, Q2
    @CsvSource({
        "4, 20, 4000, 3, 5, 8",
        "4, 40, 2000, 6, 5, 5",
        "8, 20, 2000, 13, 19, 32",
        "8, 40, 1800, 26, 19, 19",
        "32, 20, 100, 205, 307, 512",
        "32, 40, 100, 410, 307, 307"
    })
    void everyOpenTileCanBeReachedFromTheMarketOnWhichThePartyStarts(
            int size, int blockedPercent, int maps, int blocked, int markets, int common) {
        var starter = mapped(size, blockedPercent, 30).starter(QuestSetup.of("bram"));
        for (int seed = 1; seed <= maps; seed++) {
            QuestView view = starter.apply(Dice.seeded(seed)).view();

            assertThat(counts(view)).isEqualTo(List.of(blocked, markets, common));
            assertThat(view.terrainAt(view.row(), view.column())).isEqualTo(Terrain.MARKET);
            assertThat(reachable(view)).as("seed %s", seed).isEqualTo(markets + common);
        }
    }

    @Test // Q1
    void anyTileMayBeAnyTerrain() {
        Set<String> seen = new HashSet<>();
        for (int seed = 1; seed <= 200; seed++) {
            String tiles = String.join("", mapOf(QuestSetup.of("bram"), seed));
            IntStream.range(0, 64).forEach(tile -> seen.add(tile + ":" + tiles.charAt(tile)));
        }

        assertThat(seen).hasSize(64 * 3);
    }

    @Test // Q2
    void theMapDependsOnTheSeedAndNotOnTheParty() {
        List<String> map = mapOf(QuestSetup.of("bram"), 7);

        assertThat(mapOf(QuestSetup.of("ilse", "cedric", "tove").withGoalLevel(3), 7))
                .isEqualTo(map);
        assertThat(mapOf(QuestSetup.of("bram"), 8)).isNotEqualTo(map);
    }

    @Test // Q1
    void aSetupMayChooseAnotherSize() {
        assertThat(mapOf(QuestSetup.of("bram").withMapSize(5), 7)).hasSize(5);
    }

    @Test // Q3
    void thePartyMovesOneTileAtATime() {
        var game = party("bram");

        game.type("move down", "move down", "move right", "move right", "move up", "move right", "move left");

        assertThat(game.events(QuestEvent.Moved.class))
                .extracting(moved -> moved.row() + "," + moved.column())
                .containsExactly("1,0", "2,0", "2,1", "2,2", "1,2", "1,3", "1,2");
        assertThat(game.view()).returns(1, QuestView::row).returns(2, QuestView::column);
        assertThat(game.view().stepsToMarket()).isEqualTo(3);
    }

    @Test // Q3
    void thePartyCannotLeaveTheMapOrEnterABlockedTile() {
        var game = party("bram");
        assertThat(game.refusal("move up")).isEqualTo("BLOCKED: The map ends there. Try: move down, move right.");
        assertThat(game.refusal("move left")).startsWith("BLOCKED: The map ends there.");

        game.type("move right");
        assertThat(game.refusal("move down")).isEqualTo("BLOCKED: That way is blocked. Try: move left, move right.");

        game.set("row", 3);
        game.set("column", 3);
        assertThat(game.refusal("move down")).startsWith("BLOCKED: The map ends there.");
        assertThat(game.refusal("move right")).startsWith("BLOCKED: The map ends there.");
    }

    @ParameterizedTest // Q4
    @CsvSource({"50, 4999, true", "50, 5000, false", "10, 999, true", "10, 1000, false"})
    void aStepOntoACommonTileMayStartAFightAtOnce(int percent, int draw, boolean fights) {
        var game = party(SmallQuest.with("rules.encounterPercent", percent), hero("bram"));
        game.dice.then(Purpose.ENCOUNTER, draw);

        game.type("move right");

        assertThat(game.match().inFight()).isEqualTo(fights);
    }

    @Test // Q4
    void noMonsterComesToAMarket() {
        var game = party("bram");
        game.type("move right");
        game.dice.always(Purpose.ENCOUNTER, true);

        game.type("move left");

        assertThat(game.events()).containsExactly(new QuestEvent.Moved(Direction.LEFT, 0, 0, Terrain.MARKET));
    }

    @Test // Q5
    void outsideAFightAnyHeroMayChangeGearOrDrink() {
        var game = party(
                hero("bram"), hero("ilse").withItems("knife", "axe", "jerkin", "knights-plate", "salve", "frost"));
        game.type("move down");
        assertThat(game.legal())
                .containsExactly(
                        "move up", "move down", "equip ilse axe", "equip ilse knights-plate", "drink ilse salve");

        game.type("equip ilse axe", "equip ilse knights-plate", "drink ilse salve");

        assertThat(game.hero(1).weapon().map(Entry::id)).hasValue("axe");
        assertThat(game.hero(1).armor().map(Entry::id)).hasValue("knights-plate");
        assertThat(game.hero(1).hp()).isEqualTo(200);
    }

    @Test // Q6
    void theMapTheHeroesAndTheMonstersCanBeSeenInAFightAtNoCost() {
        var game = party("bram", "ilse").meet("whelp", "wisp");
        String before = game.match().hash();

        QuestView view = game.view();

        assertThat(view.map()).isEqualTo(QuestPlay.MAP);
        assertThat(view.heroes()).extracting(hero -> hero.who().name()).containsExactly("Bram", "Ilse");
        assertThat(view.monsters()).extracting(monster -> monster.who().name()).containsExactly("Whelp", "Wisp");
        assertThat(game.match().hash()).isEqualTo(before);
    }

    private static QuestGame mapped(int size, int blockedPercent, int marketPercent) {
        return new QuestGame(SmallQuest.CATALOG.withRules(QuestRules.DEFAULTS.toBuilder()
                .mapSize(size)
                .blockedPercent(blockedPercent)
                .marketPercent(marketPercent)
                .build()));
    }

    private static List<String> mapOf(QuestSetup setup, long seed) {
        return GAME.start(setup, Dice.seeded(seed)).view().map();
    }

    /** Blocked tiles, markets and common tiles. */
    private static List<Integer> counts(QuestView view) {
        String tiles = String.join("", view.map());
        return Stream.of('#', 'M', '.')
                .map(symbol -> CharMatcher.is(symbol).countIn(tiles))
                .toList();
    }

    private static int reachable(QuestView view) {
        return flood(view.map().stream().map(String::toCharArray).toArray(char[][]::new), view.row(), view.column());
    }

    private static int flood(char[][] tiles, int row, int column) {
        if (Math.min(row, column) < 0 || Math.max(row, column) >= tiles.length || tiles[row][column] == '#') {
            return 0;
        }
        tiles[row][column] = '#';
        return 1
                + flood(tiles, row - 1, column)
                + flood(tiles, row + 1, column)
                + flood(tiles, row, column - 1)
                + flood(tiles, row, column + 1);
    }
}
