package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.Stats;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.progression.ProgressEvent;

class TurnsTest {
    private static final BoardGame GAME = new BoardGame(SmallBoard.CATALOG);
    private static final BoardSetup TWO = BoardSetup.of("Ann", "Bo");
    private static final BoardSetup FOUR = BoardSetup.of("Ann", "Bo", "Cy", "Di");

    @Test // B1
    void everyRingHasTheSame32TilesAndBeginsWithStart() {
        for (int seed = 1; seed <= 200; seed++) {
            assertThat(ring(GAME, TWO, seed).toCharArray())
                    .startsWith('S')
                    .containsExactlyInAnyOrder("S$$CEEEE111111111111222222223333".toCharArray());
        }
    }

    @Test // B2
    void theShufflePutsTheChestOnAnyTileButStartAsOftenAsOnAnyOther() {
        int[] chests = new int[32];
        var starter = GAME.starter(TWO);

        for (int seed = 1; seed <= 3100; seed++) {
            chests[starter.apply(Dice.seeded(seed)).view().ring().indexOf(Tile.CHEST)]++;
        }

        assertThat(Arrays.stream(chests).skip(1)).allMatch(count -> count > 60 && count < 140);
    }

    @Test // B2
    void theLayoutDependsOnTheSeedAlone() {
        BoardGame modded = new BoardGame(SmallBoard.with("rules.classicLayout", "S$$CEEEE111111111111222222223333"));

        assertThat(ring(GAME, TWO, 7))
                .isEqualTo(ring(GAME, FOUR, 7))
                .isEqualTo(ring(modded, TWO, 7))
                .isNotEqualTo(ring(GAME, TWO, 8));
    }

    @Test // B2
    void theClassicLayoutIsFixedUnlessTheCatalogGivesItsOwn() {
        BoardSetup classic = TWO.withLayout(BoardSetup.Layout.CLASSIC);
        String own = "S3333222222221111111111$11EEEEC$";

        assertThat(ring(GAME, classic, 7)).isEqualTo("S121E123$121E213C121E123$121E213");
        assertThat(ring(new BoardGame(SmallBoard.with("rules.classicLayout", own)), classic, 7))
                .isEqualTo(own);
    }

    @Test // B3
    void everyPlayerStartsOnStartWithTheSameFiguresAndASword() {
        assertThat(table("Ann", "Bo").view().players())
                .hasSize(2)
                .allSatisfy(player -> assertThat(player)
                        .returns(0, PlayerView::position)
                        .returns(1, PlayerView::level)
                        .returns(25L, PlayerView::hp)
                        .returns(25L, PlayerView::fullHp)
                        .returns(new Stats(5 + 2, 5, 5), PlayerView::stats)
                        .returns(0L, PlayerView::experience)
                        .returns(200L, PlayerView::gold)
                        .returns("sword", it -> it.weapon().id()));
    }

    @Test // B3
    void aCatalogMayChangeHowPlayersStart() {
        BoardRules rules = BoardRules.DEFAULTS.toBuilder()
                .start(new BoardRules.Start(30, 6, 7, 8, 9, 10))
                .startWeapon("spear")
                .build();

        assertThat(table(SmallBoard.CATALOG.withRules(rules), player("Ann"), player("Bo"))
                        .ann())
                .returns(30L, PlayerView::hp)
                .returns(new Stats(6 + 1, 7 + 2, 8), PlayerView::stats)
                .returns(9L, PlayerView::experience)
                .returns(10L, PlayerView::gold);
    }

    @Test // B4
    void theHighestRollGoesFirstAndTheLowestLast() {
        var match = GAME.start(FOUR, Dice.scripted(1).then(Purpose.ORDER, 2, 6, 1, 4));

        assertThat(match.view().order()).containsExactly(1, 3, 0, 2);
        assertThat(match.seat()).isEqualTo(1);
    }

    @Test // B4
    void tiedPlayersRollAgainAmongThemselves() {
        BoardView view = GAME.start(FOUR, Dice.scripted(1).then(Purpose.ORDER, 3, 5, 3, 5, 6, 1, 6, 2, 1, 4))
                .view();

        assertThat(view.players())
                .extracting(player -> player.orderRolls().toString())
                .containsExactly("[3, 6, 1]", "[5, 1]", "[3, 6, 4]", "[5, 2]");
        assertThat(view.order()).containsExactly(3, 1, 2, 0);
    }

    @Test // B4
    void scriptedDiceThatAlwaysTieAreRefused() {
        assertThatThrownBy(() -> GAME.start(FOUR, Dice.scripted(1).always(Purpose.ORDER, 6)))
                .hasMessage("the dice for the turn order always tie");
    }

    @Test // B4, B5
    void theFirstRollsOfNeighbouringSeedsAreEvenlySpreadAndUnrelated() {
        int[] pairs = new int[36];
        int previous = 0;

        for (int seed = 1; seed <= 1000; seed++) {
            int roll = GAME.start(TWO, Dice.seeded(seed))
                            .view()
                            .players()
                            .get(0)
                            .orderRolls()
                            .get(0)
                    - 1;
            pairs[previous * 6 + roll]++;
            previous = roll;
        }

        double expected = 1000 / 36.0;
        double chiSquared = Arrays.stream(pairs)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertThat(chiSquared)
                .as("fair dice stay below this 999 times in 1,000")
                .isLessThan(66.6);
    }

    @Test // B5
    void aTurnIsOneRollEvenAfterASix() {
        var game = table("Ann", "Bo");
        game.set("players[0].position", 2);
        assertThat(game.legal()).containsExactly("roll");

        game.roll(6);
        assertThat(game.events())
                .containsExactly(new BoardEvent.Rolled(game.ann().who(), 6, 2, 8, Tile.SHOP));
        assertThat(game.refusal("roll")).startsWith("NOT_NOW: You have rolled already.");

        game.type("done");
        assertThat(game.events())
                .containsExactly(new BoardEvent.TurnStarted(game.seat(1).who(), 1));
    }

    @Test // B5
    void aRoundIsOneTurnForEachPlayerInTheOrderRolled() {
        var match = GAME.start(
                BoardSetup.of("Ann", "Bo", "Cy").withLayout(BoardSetup.Layout.CLASSIC),
                Dice.scripted(1).then(Purpose.ORDER, 3, 1, 5).always(Purpose.MOVE, 4));
        List<String> turns = new ArrayList<>();

        for (int turn = 0; turn < 5; turn++) {
            turns.add("round " + match.view().round() + " seat " + match.seat());
            match.apply("roll");
            match.apply("done");
        }

        assertThat(turns)
                .containsExactly(
                        "round 1 seat 2", "round 1 seat 0", "round 1 seat 1", "round 2 seat 2", "round 2 seat 0");
    }

    @Test // B6
    void passingStartGivesALevelBeforeTheTileTakesEffect() {
        var game = table("Ann", "Bo");
        game.set("players[0].position", 31);
        Who ann = game.ann().who();

        game.roll(4);

        assertThat(game.events())
                .startsWith(
                        new BoardEvent.Rolled(ann, 4, 31, 3, Tile.SIN_M),
                        new BoardEvent.PassedStart(ann),
                        new ProgressEvent.LeveledUp(ann, 2, 33))
                .last()
                .isInstanceOf(CombatEvent.BattleStarted.class);
        assertThat(game.ann().laps()).isEqualTo(1);
    }

    @Test // B6
    void landingOnStartAndLeavingItIsOneLevelAndNotTwo() {
        var game = table("Ann", "Bo").landOn(Tile.START).pass().roll(4);

        assertThat(game.ann()).returns(4, PlayerView::position).returns(2, PlayerView::level);
    }

    @ParameterizedTest // B7
    @CsvSource({"1, 100", "2, 150", "3, 280", "4, 490", "10, 3430"})
    void eachLevelTakesMoreExperience(int level, long needed) {
        assertThat(table(player("Ann").withLevel(level), player("Bo")).ann().experienceNeeded())
                .isEqualTo(needed);
    }

    @Test // B7, B8
    void experienceIsSpentOnLevelsAndTheRestCarriesOver() {
        var game = table(SmallBoard.with("rules.expBase", 260 - 8), player("Ann"), player("Bo"))
                .meet("goblin");

        game.type("attack");

        assertThat(game.ann())
                .returns(3, PlayerView::level)
                .returns(10L, PlayerView::experience)
                .returns(41L, PlayerView::hp)
                .returns(new Stats(9 + 2, 7, 7), PlayerView::stats);
    }

    @Test // B7, B8
    void aLapsLevelCostsNoExperienceAndRestoresAllHp() {
        var game = table("Ann", "Bo");
        game.set("players[0].experience", 99);
        game.set("players[0].hp", 1);

        game.landOn(Tile.START);

        assertThat(game.ann())
                .returns(99L, PlayerView::experience)
                .returns(33L, PlayerView::hp)
                .returns(33L, PlayerView::fullHp);
    }

    @Test // B7, B8
    void aCatalogMayChangeWhatALevelCostsAndAdds() {
        BoardRules rules = BoardRules.DEFAULTS.toBuilder()
                .experienceCurve(new BoardRules.Curve(1, 10, 100))
                .levelGain(new BoardRules.LevelGain(1, 2, 3, 4))
                .build();

        assertThat(table(SmallBoard.CATALOG.withRules(rules), player("Ann").withLevel(2), player("Bo"))
                        .ann())
                .returns(421L, PlayerView::experienceNeeded)
                .returns(26L, PlayerView::fullHp)
                .returns(new Stats(9, 8, 9), PlayerView::stats);
    }

    private static String ring(BoardGame game, BoardSetup setup, long seed) {
        return game.start(setup, Dice.seeded(seed)).view().ring().stream()
                .map(tile -> String.valueOf(tile.symbol()))
                .collect(Collectors.joining());
    }
}
