package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Reason;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.Stack;
import org.questrpg.modes.tycoon.TycoonView.Phase;

/** T1, T2, T6 to T9, T11, T12 and T22. */
class TurnTest {

    @Test
    void theRingHasEightStreetsOfThreeLandsAndTheBossLivesOnNone() {
        TycoonView view = TycoonModule.INSTANCE
                .game()
                .start(TycoonSetup.of("Ann", "Bo"), Dice.seeded(1))
                .view();
        assertThat(view.lands())
                .extracting(TycoonView.LandView::id)
                .hasSize(24)
                .startsWith("a1", "a2", "a3", "b1")
                .endsWith("h3");
        assertThat(view.lands()).extracting(TycoonView.LandView::monsters).startsWith(1, 2, 1, 1, 2, 3);
        assertThat(view.lands()).extracting(TycoonView.LandView::monster).doesNotContain("dragon");
    }

    @Test
    void laterPlayersStartWithMoreGoldAndEachPicksOneOfThreeRelicsInTurn() {
        Table table = Table.inRound(0, "", "", "");
        assertThat(table.view().players())
                .extracting(TycoonView.PlayerView::gold)
                .containsExactly(300L, 310L, 320L);
        for (int seat = 0; seat < 3; seat++) {
            assertThat(table.view().seat()).isEqualTo(seat);
            assertThat(table.legal()).hasSize(3);
            assertThat(table.play("pick 2").player(seat).relics().owned()).hasSize(1);
        }
        assertThat(table.view().seat()).isZero();
        assertThat(table.legal()).containsExactly("roll");
    }

    @Test
    void aHurtPlayerMayUseOnlyHealingItemsBeforeRolling() {
        String bag = "'items':['potion','fire-bomb']";
        Table.inRound(1, bag, "").refuses("use potion", Reason.NO_EFFECT);
        Table table = Table.inRound(1, "'hp':5," + bag, "")
                .refuses("use fire-bomb", Reason.NOT_NOW)
                .play("use potion");
        assertThat(table.ann().hp()).isEqualTo(23);
        assertThat(table.legal()).containsExactly("roll");
    }

    @Test
    void anUnderdogRollsThreeDiceAndGetsGoldFromTheBankAndTheRichest() {
        assertThat(Table.inRound(1, "'gold':700", "'gold':1000")
                        .roll(1, 2)
                        .ann()
                        .gold())
                .isEqualTo(700);
        Table table = Table.inRound(1, "'gold':699", "'gold':1000").roll(1, 2, 3);
        assertThat(table.legal()).containsExactly("go 1", "go 2", "go 3");
        assertThat(table.ann().gold()).isEqualTo(699 + 60 + 200);
        assertThat(table.bo().gold()).isEqualTo(800);
    }

    @Test
    void almsComeFromWhoeverBeganTheRoundRichestUnlessThatIsTheUnderdog() {
        Table table = Table.inRound(1, "'position':15", "'gold':200", "'gold':400");
        table.dice.then(Purpose.PRIZE, 3);
        table.go(1).roll(1, 2, 3);
        assertThat(table.view().players())
                .extracting(TycoonView.PlayerView::gold)
                .containsExactly(600L, 200L + 60 + 80, 320L);

        Table overtaken = Table.inRound(1, "'position':15", "'gold':400");
        overtaken.dice.then(Purpose.PRIZE, 3);
        overtaken.go(1).roll(1, 2, 3);
        assertThat(overtaken.view().players())
                .extracting(TycoonView.PlayerView::gold)
                .containsExactly(600L, 460L);
    }

    @Test
    void diceOfTwoAndSixOfferTheDieTheShopTheDuelAndTheCastle() {
        Table table = Table.inRound(4, "'position':5,'gold':2000", "'position':9,'lands':{'c2':'castle'}")
                .roll(2, 6);
        assertThat(table.legal()).containsExactly("go 2", "go 3", "go 5", "duel 2");
        table.refuses("go 6", Reason.BLOCKED).refuses("go 1", Reason.BLOCKED).play("go c2");
        assertThat(table.view().phase()).isEqualTo(Phase.TOLL);
    }

    @Test
    void onlyARivalsCastleStopsAPlayerAndAnOnlyDestinationIsNotAsked() {
        assertThat(Table.inRound(1, "'lands':{'a1':'castle'}", "").roll(2, 3).legal())
                .containsExactly("go 2", "go 3");
        assertThat(Table.inRound(1, "'gold':900", "'lands':{'a1':'castle'}")
                        .roll(2, 3)
                        .ann()
                        .position())
                .isEqualTo(1);
    }

    @Test
    void doublesMayGoTwiceAsFar() {
        assertThat(Table.inRound(4, "", "'position':9").roll(5, 5).legal())
                .containsExactly("go 5", "go 8", "go 10", "duel 2");
        assertThat(Table.inRound(1, "'gold':0", "").roll(2, 2, 1).legal()).containsExactly("go 1", "go 2");
    }

    @Test
    void twoPlayersAreEachDealtFourCampsOfOneMonsterAndMorePlayersOne() {
        List<TycoonView.LandView> dealt = Table.inRound(0, "", "").view().lands().stream()
                .filter(land -> land.owner().isPresent())
                .toList();
        assertThat(dealt)
                .extracting(land -> land.owner().orElseThrow())
                .containsExactlyInAnyOrder(0, 0, 0, 0, 1, 1, 1, 1);
        assertThat(dealt).allMatch(land -> land.size() == LandSize.CAMP && land.monsters() == 1);
        assertThat(Table.inRound(0, "", "", "").view().lands())
                .flatMap(land -> land.owner().stream().toList())
                .containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void aDuelNeedsRoundFourAndARivalAheadWithinTheHighestDie() {
        Table.inRound(3, "", "'position':2").roll(1, 3).refuses("duel bo", Reason.NOT_NOW);
        Table.inRound(4, "", "'position':4").roll(1, 3).refuses("duel bo", Reason.BLOCKED);
        Table.inRound(4, "", "").roll(1, 3).refuses("duel bo", Reason.BLOCKED);
        assertThat(Table.inRound(4, "", "'position':2")
                        .roll(1, 3)
                        .play("duel")
                        .view()
                        .fight())
                .contains(FightKind.DUEL);
    }

    @Test
    void aLapPaysAndHealsThenOffersARelicAndBuildingAndThenTheTileTakesEffect() {
        Table table = Table.inRound(1, "'position':31,'hp':1,'relics':['fat-ledger'],'lands':{'c1':'camp'}", "")
                .go(2);
        assertThat(table.ann().gold()).isEqualTo(300 + 200 + 27 + 100);
        assertThat(table.ann().hp()).isEqualTo(30);
        assertThat(table.legal()).hasSize(3).doesNotContain("pick fat-ledger");
        assertThat(table.play("pick 1").legal()).containsExactly("build c1", "done");
        assertThat(table.play("done").view().fight()).contains(FightKind.WILD);
    }

    @Test
    void onesOwnLandHealsHalfAndAllowsBuildingButNoShopping() {
        Table table = Table.inRound(1, "'hp':4,'lands':{'a1':'camp'}", "").go(1).refuses("buy potion", Reason.NOT_NOW);
        assertThat(table.ann().hp()).isEqualTo(19);
        assertThat(table.legal()).containsExactly("build a1", "done");
    }

    @Test
    void aShopSellsTwoOfEachCommonItemAndFiveUpgradesThatOutlastTheWeapon() {
        Table table = Table.inRound(1, "'position':7,'gold':1000,'hp':1", "")
                .go(1)
                .play("buy potion", "buy potion")
                .refuses("buy potion", Reason.LIMIT_REACHED)
                .refuses("buy elixir", Reason.NOT_FOR_SALE)
                .refuses("buy sword", Reason.IN_USE)
                .play("upgrade", "upgrade", "upgrade", "upgrade", "upgrade")
                .refuses("upgrade", Reason.LIMIT_REACHED)
                .play("buy war axe");
        assertThat(table.ann().gold()).isEqualTo(1000 - 40 - (30 + 50 + 70 + 90 + 110) - 60);
        assertThat(table.ann().stats()).isEqualTo(new BoardView.Stats(5 + 7 + 10, 3, 5));
        assertThat(table.ann().abilities()).extracting(AbilityView::id).containsExactly("sweep", "guard");
        assertThat(table.ann().hp()).isEqualTo(16);
    }

    @Test
    void aPrizePastTheLimitIsHalfItsPriceInGold() {
        Table table = Table.inRound(1, "'position':15,'items':['elixir','elixir']", "");
        table.dice.then(Purpose.PRIZE, 4);
        assertThat(table.go(1).ann().gold()).isEqualTo(360);
        assertThat(table.ann().bag()).containsExactly(new Stack("elixir", 2));
    }

    @Test
    void anOptionThatCostsTooMuchIsClosed() {
        assertThat(Table.inRound(1, "", "").draw(4, "snail-race").legal()).containsExactly("pick 1", "pick 2");
        Table poor = Table.inRound(1, "'gold':10", "'gold':10").draw(4, "snail-race");
        assertThat(poor.events(TycoonEvent.OptionPicked.class))
                .extracting(TycoonEvent.OptionPicked::option)
                .containsExactly("Sell lettuce");
    }

    @Test
    void aCardsFoesAreAllRivalsAndItLeavesThemOneHp() {
        Table table = Table.inRound(1, "", "'hp':3", "").draw(4, "wasps");
        assertThat(table.view().players()).extracting(TycoonView.PlayerView::hp).containsExactly(30L, 1L, 21L);
    }

    @Test
    void anAmountMayBeAShareOfTheTargetsLand() {
        Table table = Table.inRound(1, "'gold':2000", "'gold':100,'lands':{'c2':'castle'}")
                .draw(4, "assessor");
        assertThat(table.bo().gold()).isEqualTo(100 - 56);
    }

    @Test
    void anEffectResizesTheCheapestLandThatCanChangeAndOfEqualsTheFirst() {
        Table table = Table.inRound(1, "'gold':2000", "'lands':{'b1':'camp','c2':'tower','e1':'tower','g1':'tower'}")
                .draw(4, "tremor");
        assertThat(Stream.of("b1", "c2", "e1", "g1").map(id -> table.land(id).size()))
                .containsExactly(LandSize.CAMP, LandSize.TOWER, LandSize.CAMP, LandSize.TOWER);
    }
}
