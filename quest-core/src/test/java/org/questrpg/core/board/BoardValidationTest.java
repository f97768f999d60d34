package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.core.Outcome;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.economy.Stack;
import org.questrpg.core.testing.Edits;
import org.questrpg.core.testing.Problems;

/** Catalogs, setups and stored games that cannot be played are refused, with the place and the cause. */
class BoardValidationTest {
    private static final BoardGame GAME = new BoardGame(SmallBoard.CATALOG);

    static Stream<Arguments> spoiledCatalogs() {
        return Stream.of(
                Arguments.of("name", " ", "a name cannot be empty"),
                Arguments.of("rules.maxRounds", 0, "expected a whole number from 1 to 1000, found 0"),
                Arguments.of("rules.roundsPerMonsterLevel", 0, "expected a whole number from 1 to 1000, found 0"),
                Arguments.of("rules.start.hp", 0, "expected a whole number from 1 to 1000000, found 0"),
                Arguments.of("rules.monsterCurve.hp.square", -1_000_001, "expected a whole number from -1000000 to"),
                Arguments.of("rules.classicLayout", "", "expected 32 tiles that begin with S"),
                Arguments.of(
                        "rules.classicLayout",
                        "1S21E123$121E213C121E123$121E213",
                        "expected 32 tiles that begin with S"),
                Arguments.of(
                        "rules.classicLayout", "S121E123$121E213?121E123$121E213", "expected 1 of the tile C, found 0"),
                Arguments.of("rules.startWeapon", "swrod", "There is no weapon \"swrod\". Did you mean \"sword\"?"),
                Arguments.of("rules.startWeapon", "potion", "There is no weapon \"potion\"."),
                Arguments.of("monsters", List.of(), "there is nothing to fight"),
                Arguments.of("monsters[1].hp", 0, "expected a whole number from 1 to"),
                Arguments.of("weapons[1].power", 101, "expected a whole number from 0 to 100, found 101"),
                Arguments.of("items[1].id", "sword", "\"sword\" is the id of an earlier entry too"),
                Arguments.of("items[0].amount", 0, "expected a whole number from 1 to"),
                Arguments.of("items[0].amount", 101, "healing is a percentage of maximum HP, from 1 to 100; found 101"),
                Arguments.of("items[0].amount", Optional.empty(), "missing. Say how strong the effect is."),
                Arguments.of("items[2].amount", 5, "an escape has no amount"),
                Arguments.of("items[0].stat", BoardItem.Boost.HP, "only a boost has a stat"),
                Arguments.of("items[5].stat", Optional.empty(), "missing. A boost raises"),
                Arguments.of("drops", List.of(), "the weights sum to 0"),
                Arguments.of(
                        "drops[1].item", "smoke-bmob", "There is no item \"smoke-bmob\". Did you mean \"smoke-bomb\"?"),
                Arguments.of("drops[1].item", "elixir", "\"elixir\" is rare, and rare items come from the chest alone"),
                Arguments.of("chest", List.of(Prize.ofGold(0, 5)), "the weights sum to 0"),
                Arguments.of(
                        "chest",
                        Collections.nCopies(1001, Prize.ofGold(1, 0)),
                        "has 1001 entries, and the limit is 1000"),
                Arguments.of("chest[0].weight", -1, "expected a whole number from 0 to"),
                Arguments.of(
                        "chest[0]",
                        new Prize(1, Optional.empty(), Optional.empty()),
                        "give either an \"item\" or \"gold\""),
                Arguments.of(
                        "chest[0]",
                        new Prize(1, Optional.of("potion"), Optional.of(5)),
                        "give either an \"item\" or \"gold\""));
    }

    @ParameterizedTest
    @MethodSource("spoiledCatalogs")
    void aCatalogThatCannotBePlayedIsRefused(String path, Object value, String message) {
        assertThat(Problems.of(() -> SmallBoard.with(path, value)))
                .singleElement()
                .asString()
                .startsWith(path + ": " + message);
    }

    @Test
    void aCatalogInWhichNothingDropsNeedsNoDropTableButAnyThatItHasIsChecked() {
        BoardCatalog noDrops = SmallBoard.with("rules.dropChance", 0);

        assertThat(Edits.with(noDrops, "drops", List.of()).drops()).isEmpty();
        assertThat(Problems.of(() -> Edits.with(noDrops, "drops[0].item", "laser")))
                .hasSize(1);
    }

    @Test
    void theBuilderKeepsWhatItIsNotTold() {
        BoardRules.Curve curve = new BoardRules.Curve(1, 2, 3);
        BoardRules rules = new BoardRules(
                "ring",
                new BoardRules.Start(1, 2, 3, 4, 5, 6),
                "club",
                curve,
                new BoardRules.LevelGain(1, 2, 3, 4),
                1,
                2,
                3,
                new BoardRules.MonsterCurve(curve, curve, curve, curve),
                4,
                5,
                6,
                7,
                8,
                9,
                10,
                11);

        assertThat(rules.toBuilder().build()).isEqualTo(rules);
    }

    static Stream<Arguments> spoiledSetups() {
        return Stream.of(
                Arguments.of(BoardSetup.of(new String[0]), "players: the game is for 2 to 4 players, not 0"),
                Arguments.of(BoardSetup.of("Ann"), "players: the game is for 2 to 4 players, not 1"),
                Arguments.of(BoardSetup.of("A", "A", "A", "A", "A"), "players: the game is for 2 to 4 players, not 5"),
                Arguments.of(
                        BoardSetup.of("Ann", "ANN "),
                        "players[1].name: two players are called \"ANN \". Give 2 to 4 players different names."),
                Arguments.of(BoardSetup.of("Zo\u00eb", "Zoe\u0308"), "players[1].name: two players are called"),
                Arguments.of(BoardSetup.of("Ann", ""), "players[1].name: a name cannot be empty"),
                Arguments.of(
                        BoardSetup.of("Ann", "\u001b[31mBo"),
                        "players[1].name: a name cannot hold a control character"),
                Arguments.of(
                        BoardSetup.of("A\nnn", "Bo"),
                        "players[0].name: a name cannot hold a control character or a line break"),
                Arguments.of(
                        BoardSetup.of(player("Ann").withLevel(1000), player("Bo")),
                        "players[0].level: expected a whole number from 1 to 999"),
                Arguments.of(
                        BoardSetup.of(player("Ann"), player("Bo").withItems("laser")),
                        "players[1].items[0]: There is no item \"laser\"."));
    }

    @ParameterizedTest
    @MethodSource("spoiledSetups")
    void aSetupThatCannotBePlayedIsRefused(BoardSetup setup, String problem) {
        assertThat(Problems.of(() -> GAME.start(setup, Dice.seeded(1))))
                .singleElement()
                .asString()
                .startsWith(problem);
    }

    @Test
    void aSetupMayNameTheStartingWeaponToKeepItInHand() {
        var game = BoardPlay.annWith("hammer", "sword");

        assertThat(game.bag()).containsExactly("sword", "hammer");
        assertThat(game.ann().weapon().id()).isEqualTo("sword");
    }

    static Stream<Arguments> spoiledGames() {
        return Stream.of(
                Arguments.of("ring", "S", "ring: expected 32 tiles"),
                Arguments.of("players", List.of(), "players: expected as many players as the setup has"),
                Arguments.of("round", 101, "round: expected a whole number from 1 to 100, found 101"),
                Arguments.of("turn", 3, "turn: expected a whole number from 0 to 2, found 3"),
                Arguments.of("visiting", true, "visiting: a player stops only at a SHOP or on an EMPTY tile"),
                Arguments.of(
                        "ending", Outcome.Ending.AGREED, "ending: a finished game has a winner, and nothing under way"),
                Arguments.of("players[0].position", 32, "players[0].position: expected a whole number from 0 to 31"),
                Arguments.of("players[0].position", 2, "battle.monsters: expected 2 here"),
                Arguments.of("players[1].hp", 26, "players[1].hp: expected a whole number from 0 to 25, found 26"),
                Arguments.of("players[1].hp", 0, "players: a game goes on only while two or more players are in"),
                Arguments.of(
                        "players[1].orderRolls",
                        List.of(7),
                        "players[1].orderRolls: expected a whole number from 1 to 6"),
                Arguments.of("players[1].weapon", "hammer", "players[1].weapon: \"hammer\" is not a weapon in the bag"),
                Arguments.of("players[1].weapon", "laser", "players[1].weapon: \"laser\" is not a weapon in the bag"),
                Arguments.of("players[0].weapon", "potion", "players[0].weapon: \"potion\" is not a weapon in the bag"),
                Arguments.of(
                        "players[1].upgrades",
                        List.of(new Stack("spear", 1)),
                        "players[1].upgrades: \"spear\" is not a weapon"),
                Arguments.of(
                        "players[1].upgrades",
                        List.of(new Stack("sword", 6)),
                        "players[1].upgrades: expected a whole number from 1 to 5"),
                Arguments.of("battle.rival", 1, "battle.monsters: expected 0 here"),
                Arguments.of("battle.monsters[0].id", "yeti", "battle.monsters[0].id: there is no monster \"yeti\""),
                Arguments.of("battle.monsters[0].hp", 8, "battle.monsters[0].hp: expected a whole number from 0 to 7"),
                Arguments.of("battle.monsters[0].hp", 0, "battle.progress: one side of the fight has nobody standing"),
                Arguments.of(
                        "vote", new Vote(2, 1), "vote.proposer: expected the seat of another player who is still in"),
                Arguments.of(
                        "vote", new Vote(0, 3), "vote.voter: expected the seat of another player who is still in"));
    }

    @ParameterizedTest
    @MethodSource("spoiledGames")
    void aStoredGameFromWhichTheRulesCouldNotGoOnIsRefused(String path, Object value, String problem) {
        var game = table(player("Ann").withItems("potion"), player("Bo"), player("Cy"))
                .meet("goblin");
        game.set("players[2].hp", 0);

        assertThat(game.problemsWith(path, value)).singleElement().asString().startsWith(problem);
    }

    @Test
    void aStoredTurnDuelOrEndingMustFitWhoIsStillIn() {
        var duel = table(player("Ann").withLevel(5), player("Bo").withLevel(5)).challenge(1);
        assertThat(duel.problemsWith("battle.rival", 0))
                .containsExactly("battle.rival: expected the seat of another player who is still in");

        assertThat(table("Ann", "Bo", "Cy").problemsWith("players[0].hp", 0))
                .containsExactly("turn: it is the turn of a player who is out");

        var finished = table("Ann", "Bo");
        finished.type("resign");
        assertThat(finished.problemsWith("players[1].hp", 0))
                .containsExactly("ending: a finished game has a winner, and nothing under way");
    }
}
