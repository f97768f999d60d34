package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.Reason;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** T3 to T5, T10, T13 to T15 and T23. */
class LandTest {
    private static final String BO = "'gold':0,'lands':{'a1':'camp','a2':'tower'}";

    @Test
    void aTowerPricedAt140WithTwoLandsInItsStreetIsWorth448() {
        Table table = Table.inRound(1, "", BO);
        assertThat(table.land("a2").value()).isEqualTo(280);
        assertThat(table.land("a2").toll()).isEqualTo(168);
        assertThat(table.bo().worth()).isEqualTo(448 + 90 + 54);
    }

    @Test
    void aWholeStreetTriplesTheTollAndARelicAddsToIt() {
        Table table = Table.inRound(
                1, "", "'relics':['toll-gate'],'lands':{'b1':'camp','b2':'camp','b3':'castle','c1':'camp'}");
        assertThat(table.land("b3").toll()).isEqualTo(800 * 30 * 3 * 125 / 10_000);
        assertThat(table.land("c1").toll()).isEqualTo(33);
    }

    @Test
    void aWinnerMayClaimAWildLandAsACampOrATowerAtItsValue() {
        Table table = Table.inRound(1, "", "").go(1).attackUntilItEnds();
        long gold = table.ann().gold();
        assertThat(table.legal()).containsExactly("claim camp", "claim tower", "done");
        assertThat(table.play("claim tower").ann().gold()).isEqualTo(gold - 180);
        assertThat(table.land("a1").owner()).contains(0);
        assertThat(table.view().seat()).isEqualTo(1);
    }

    @Test
    void buildingCostsTheLandsValueAndGoesOnUpToACastle() {
        Table table = Table.inRound(
                        1, "'gold':500,'lands':{'a1':'camp','b3':'camp','d3':'castle'}", "'lands':{'c1':'camp'}")
                .go(1)
                .refuses("build c1", Reason.NOT_OWNED)
                .play("build a1", "build a1")
                .refuses("build a1", Reason.LIMIT_REACHED);
        assertThat(table.ann().gold()).isEqualTo(500 - 90 - 180);
        assertThat(table.land("a1").size()).isEqualTo(LandSize.CASTLE);
    }

    @Test
    void aTollGoesToTheOwner() {
        Table table = Table.inRound(1, "'gold':1000", BO).go(2).play("pay");
        assertThat(table.ann().gold()).isEqualTo(832);
        assertThat(table.bo().gold()).isEqualTo(168);
    }

    @Test
    void beatingTheGuardiansSavesTheTollAndSeizingCostsThePriceWhateverTheRelics() {
        Table table = Table.inRound(1, "'gold':1000,'level':30,'relics':['silver-tongue']", BO)
                .go(2)
                .play("fight")
                .attackUntilItEnds()
                .play("seize");
        assertThat(table.bo().gold()).isEqualTo(140);
        assertThat(table.ann().gold()).isEqualTo(1000 - 20 + 2 * 50 - 140); // A Goblin picks 20 gold from her pocket.
        assertThat(table.land("a2").owner()).contains(0);
        assertThat(table.land("a2").size()).isEqualTo(LandSize.TOWER);
    }

    @Test
    void pricesChangeClaimsBuildingAndWares() {
        String haggler = "'relics':['silver-tongue'],'lands':{'h1':'camp'}"; // A Goblin picks 20 gold from her pocket.
        assertThat(Table.inRound(1, haggler, "")
                        .go(1)
                        .attackUntilItEnds()
                        .play("claim camp")
                        .ann()
                        .gold())
                .isEqualTo(300 - 20 + 30 - 81);
        assertThat(Table.inRound(1, "'position':7," + haggler, "")
                        .go(1)
                        .play("buy potion", "upgrade", "build h1")
                        .ann()
                        .gold())
                .isEqualTo(300 - 18 - 27 - 126);
    }

    @Test
    void fleeingCostsTwiceTheTollAndOwing336With100GoldSellsTheTwoCheapestLands() {
        Table table = Table.inRound(1, "'gold':100,'lands':{'b3':'tower','c1':'tower','e1':'camp'}", BO)
                .go(2)
                .play("fight");
        table.dice.then(Purpose.FLEE, true);
        table.play("flee");
        assertThat(table.events(TycoonEvent.LandSold.class))
                .extracting(sold -> sold.land().value())
                .containsExactly(90L, 180L);
        assertThat(table.ann().gold()).isEqualTo(34);
        assertThat(table.bo().gold()).isEqualTo(336);
        assertThat(table.land("c1").size()).isEqualTo(LandSize.WILD);
        assertThat(table.land("b3").owner()).contains(0);
    }

    @Test
    void withNothingLeftToSellTheRestIsForgiven() {
        Table table = Table.inRound(1, "'gold':10,'lands':{'e1':'camp'}", BO)
                .mod("'rules':{'underdogPercent':0}")
                .go(2)
                .play("pay");
        assertThat(table.ann().worth()).isZero();
        assertThat(table.bo().gold()).isEqualTo(100);
    }

    @Test
    void everyDealLeavesTheNetWorthThatItsPromptShowed() {
        Game<TycoonSetup, TycoonAction, TycoonView> game = TycoonModule.INSTANCE.game();
        Set<String> verbs = new HashSet<>();
        for (int seed = 0; seed < 10; seed++) {
            Match<TycoonAction, TycoonView> match = game.start(TycoonSetup.of("Ann", "Bo", "Cy"), Dice.seeded(seed));
            while (match.outcome().isEmpty()) {
                TycoonView before = match.view();
                TycoonAction action = game.bot("greedy").choose(match.turn());
                match.apply(action);
                // A lap's last building may run on into what the tile brings.
                for (TycoonView.DealView deal :
                        before.phase() == TycoonView.Phase.LAP ? List.<TycoonView.DealView>of() : before.deals()) {
                    if (deal.action().equals(action.text())) {
                        verbs.add(Command.of(deal.action()).verb());
                        assertThat(match.view().players().get(before.seat()).worth())
                                .as(deal.action())
                                .isEqualTo(deal.worth());
                    }
                }
            }
        }
        assertThat(verbs).containsExactlyInAnyOrder("claim", "build", "pay", "seize", "take", "buy", "upgrade");
    }
}
