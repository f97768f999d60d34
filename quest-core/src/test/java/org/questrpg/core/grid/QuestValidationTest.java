package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.Stack;
import org.questrpg.core.testing.Problems;

/** Catalogs, setups and stored games that cannot be played are refused, with the place and the cause. */
class QuestValidationTest {
    private static final QuestGame GAME = new QuestGame(SmallQuest.CATALOG);

    @ParameterizedTest
    @CsvSource({
        "rules.mapSize, 4, 32",
        "rules.blockedPercent, 0, 40",
        "rules.encounterPercent, 1, 100",
        "rules.goalLevel, 2, 100",
        "rules.experiencePerLevel, 1, 1000000",
        "rules.victoryExperience, 1, 1000000",
        "rules.exhaustionRound, 1, 1000",
        "heroes[1].money, 0, 1000000",
        "monsters[2].level, 1, 100",
        "monsters[2].dodge, 0, 100",
        "weapons[0].hands, 1, 2",
        "armors[1].price, 0, 1000000",
        "potions[3].amount, 1, 1000000",
        "spells[2].mana, 0, 1000000"
    })
    void aCatalogsNumbersMustBeWithinTheirRange(String path, int min, int max) {
        assertThatCode(() -> List.of(min, max).forEach(allowed -> SmallQuest.with(path, allowed)))
                .doesNotThrowAnyException();
        for (int outside : List.of(min - 1, max + 1)) {
            assertThat(Problems.of(() -> SmallQuest.with(path, outside)))
                    .containsExactly(
                            path + ": expected a whole number from " + min + " to " + max + ", found " + outside);
        }
    }

    static Stream<Arguments> spoiledCatalogs() {
        return Stream.of(
                Arguments.of("name", "", "a name cannot be empty"),
                Arguments.of("rules.marketPercent", 81, "blocked tiles and markets are together more than 100%"),
                Arguments.of("heroes", List.of(), "there is nobody to play"),
                Arguments.of("monsters", List.of(), "there is nothing to fight"),
                Arguments.of("heroes[0].id", "Bram", "an id is up to 64 lower-case letters"),
                Arguments.of("heroes[2].name", "Il\nse", "a name cannot hold a control character"),
                Arguments.of("spells[1].id", "bram", "\"bram\" is the id of an earlier entry too"),
                Arguments.of("potions[1].raises", List.of(), "list one or more of hp, mana"),
                Arguments.of("potions[0].raises", List.of(Attribute.HP, Attribute.HP), "list one or more of hp, mana"),
                Arguments.of("spells[1].maxDamage", 19, "expected at least the minDamage of 20, found 19"),
                Arguments.of("armors", armors(1001), "has 1001 entries, and the limit is 1000"));
    }

    @ParameterizedTest
    @MethodSource("spoiledCatalogs")
    void aCatalogThatCannotBePlayedIsRefused(String path, Object value, String message) {
        assertThat(Problems.of(() -> SmallQuest.with(path, value)))
                .singleElement()
                .asString()
                .startsWith(path + ": " + message);
    }

    @Test
    void aCatalogMayHaveAThousandOfASortOrNoneAndASpellOfFixedDamage() {
        assertThat(SmallQuest.with("armors", armors(1000)).armors()).hasSize(1000);
        assertThat(SmallQuest.with("armors", armors(0)).items()).hasSize(10);
        assertThat(SmallQuest.with("spells[0].maxDamage", 20).spells().get(0).maxDamage())
                .isEqualTo(20);
    }

    @Test
    void everyProblemIsReportedAtOnceUpToAThousand() {
        var spoiled = new QuestItem.Armor("knife", "", -5, 1, 1);

        assertThatThrownBy(() -> SmallQuest.with("armors[1]", spoiled)).hasMessage("""
                armors[1].id: "knife" is the id of an earlier entry too. Give each its own id.
                armors[1].name: a name cannot be empty
                armors[1].price: expected a whole number from 0 to 1000000, found -5""");
        assertThat(Problems.of(() -> SmallQuest.with("armors", Collections.nCopies(1000, spoiled))))
                .hasSize(1000);
    }

    @Test
    void theBuilderKeepsWhatItIsNotTold() {
        QuestRules rules = new QuestRules(5, 6, 7, 8, 9, 10, 11, 12, 13, 14);

        assertThat(rules.toBuilder().build()).isEqualTo(rules);
    }

    static Stream<Arguments> spoiledSetups() {
        return Stream.of(
                Arguments.of(QuestSetup.of(new String[0]), "heroes: a party has 1 to 3 heroes, not 0"),
                Arguments.of(
                        QuestSetup.of("bram", "tove", "ilse", "cedric"), "heroes: a party has 1 to 3 heroes, not 4"),
                Arguments.of(
                        QuestSetup.of("bram", "bram"),
                        "heroes[1].id: bram is in the party twice. A party has 1 to 3 different heroes."),
                Arguments.of(QuestSetup.of("isle"), "heroes[0].id: There is no hero \"isle\". Did you mean \"ilse\"?"),
                Arguments.of(
                        QuestSetup.of("bram").withGoalLevel(101),
                        "goalLevel: expected a whole number from 2 to 100, found 101"),
                Arguments.of(
                        QuestSetup.of("bram").withMapSize(3), "mapSize: expected a whole number from 4 to 32, found 3"),
                Arguments.of(
                        QuestSetup.of(hero("bram").withLevel(10)),
                        "heroes[0].level: expected a whole number from 1 to 9, found 10"),
                Arguments.of(
                        QuestSetup.of(hero("bram").withLevel(0)),
                        "heroes[0].level: expected a whole number from 1 to 99, found 0"),
                Arguments.of(
                        QuestSetup.of(hero("bram").withMoney(-1)),
                        "heroes[0].money: expected a whole number from 0 to 1000000000000000, found -1"),
                Arguments.of(
                        QuestSetup.of(hero("bram").withItems("ax")),
                        "heroes[0].items[0]: There is no item \"ax\". Did you mean \"axe\"?"),
                Arguments.of(
                        QuestSetup.of(hero("bram").withItems("axe", "axe", "axe")),
                        "heroes[0].items[1]: a bag holds at most 1 of axe"));
    }

    @ParameterizedTest
    @MethodSource("spoiledSetups")
    void aSetupThatDoesNotFitTheCatalogIsRefused(QuestSetup setup, String problem) {
        assertThat(Problems.of(() -> GAME.start(setup, Dice.seeded(1)))).containsExactly(problem);
        assertThat(Problems.of(() -> GAME.starter(setup))).containsExactly(problem);
    }

    static Stream<Arguments> spoiledGames() {
        return Stream.of(
                Arguments.of("map", List.of("M..", "...", "..."), "map: expected a square of 4 to 32 rows"),
                Arguments.of(
                        "map", Collections.nCopies(33, "M" + ".".repeat(32)), "map: expected a square of 4 to 32 rows"),
                Arguments.of("map[1]", ".#...", "map: expected a square of 4 to 32 rows"),
                Arguments.of("map[1]", ".X..", "map: a tile is #, M or a full stop; found \"X\""),
                Arguments.of("map", Collections.nCopies(4, "...."), "map: expected a market and a common tile"),
                Arguments.of("map", Collections.nCopies(4, "MMMM"), "map: expected a market and a common tile"),
                Arguments.of("map[2]", "####", "map: some open tiles cannot be reached"),
                Arguments.of("row", 1, "row: the party is inside a wall or off the map"),
                Arguments.of("row", 4, "row: the party is inside a wall or off the map"),
                Arguments.of("column", 4, "row: the party is inside a wall or off the map"),
                Arguments.of("column", 0, "fight: there is no fight on a market"),
                Arguments.of("lossesInARow", 1, "lossesInARow: is more than the fights lost"),
                Arguments.of("heroes[0].id", "tove", "heroes: expected the heroes of the setup: bram"),
                Arguments.of("heroes[0].money", -1, "heroes[0].money: expected a whole number from 0"),
                Arguments.of("heroes[0].level", 10, "fight: there is no fight on a market, or once the game is won"),
                Arguments.of("heroes[0].hp", 0, "fight.progress: one side of the fight has nobody standing"),
                Arguments.of("heroes[0].bag[1].item", "laser", "heroes[0].bag[1].item: There is no item \"laser\"."),
                Arguments.of(
                        "heroes[0].bag[1].count", 100, "heroes[0].bag[1]: a bag holds one stack of at most 99 of this"),
                Arguments.of(
                        "heroes[0].bag[1]",
                        new Stack("knife", 1),
                        "heroes[0].bag[1]: a bag holds one stack of at most 1 of this"),
                Arguments.of(
                        "heroes[0].weapon", "axe", "heroes[0].weapon: \"axe\" is not in the bag, or does not go there"),
                Arguments.of("heroes[0].weapon", "laser", "heroes[0].weapon: \"laser\" is not in the bag"),
                Arguments.of(
                        "heroes[0].armor",
                        "knife",
                        "heroes[0].armor: \"knife\" is not in the bag, or does not go there"),
                Arguments.of("heroes[0].drunk", List.of("knife"), "heroes[0].drunk: \"knife\" is not a potion"),
                Arguments.of("fight.monsters", List.of(), "fight.monsters: expected one for each hero"),
                Arguments.of("fight.monsters[0].id", "yeti", "fight.monsters[0].id: there is no monster \"yeti\""),
                Arguments.of(
                        "fight.monsters[0].hp",
                        101,
                        "fight.monsters[0].hp: expected a whole number from 0 to 100, found 101"),
                Arguments.of("fight.progress.actor", 1, "fight.progress: the fighter who is to act cannot"));
    }

    @ParameterizedTest
    @MethodSource("spoiledGames")
    void aStoredGameFromWhichTheRulesCouldNotGoOnIsRefused(String path, Object value, String problem) {
        var game = party(hero("bram").withItems("knife", "salve")).meet();

        assertThat(game.problemsWith(path, value)).singleElement().asString().startsWith(problem);
    }

    @Test
    void aStoredHeroCannotBeFaintedOutsideAFight() {
        assertThat(party("bram").problemsWith("heroes[0].hp", 0))
                .containsExactly("heroes[0].hp: a hero can be at 0 HP only in a fight");
    }

    @Test
    void theLargestMapCanBeStored() {
        var game = party("bram");

        game.set("map", Collections.nCopies(32, "M" + ".".repeat(31)));
        game.set("row", 31);
        game.set("column", 31);

        assertThat(game.view().stepsToMarket()).isEqualTo(31);
    }

    private static List<QuestItem.Armor> armors(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new QuestItem.Armor("vest-" + i, "Vest", 1, 1, 1))
                .toList();
    }
}
