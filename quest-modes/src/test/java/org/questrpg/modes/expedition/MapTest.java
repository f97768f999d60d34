package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Reason;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.StatusView;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.expedition.ExpeditionView.Offer;
import org.questrpg.modes.expedition.ExpeditionView.Phase;
import org.questrpg.modes.expedition.ExpeditionView.Place;

/** E4 to E11. */
class MapTest {
    @Test
    void aMapHasItsTilesWithThePartyOnTheLeftTheBossOnTheRightAndWallsThatTouchNothing() {
        for (int seed = 0; seed < 200; seed++) {
            ExpeditionView view = ExpeditionModule.INSTANCE
                    .game()
                    .start(ExpeditionSetup.of(1), Dice.seeded(seed))
                    .view();
            String tiles = String.join("", view.map());
            assertThat(tiles.chars().sorted().mapToObj(Character::toString).collect(Collectors.joining()))
                    .isEqualTo("###....???BCCEEFFFFFFFFFFFFMMT");
            assertThat(List.of(view.place().column(), tiles.indexOf('B') % 6)).containsExactly(0, 5);
            assertThat(view.bosses().get(0).who().id()).isIn("thorn-wyvern", "wailing-bride");
            List<Integer> apart = IntStream.range(0, 30)
                    .filter(at -> "#B".indexOf(tiles.charAt(at)) >= 0)
                    .boxed()
                    .toList();
            apart.forEach(one -> assertThat(apart)
                    .filteredOn(other -> Math.abs(one / 6 - other / 6) < 2 && Math.abs(one % 6 - other % 6) < 2)
                    .containsExactly(one));
        }
    }

    @Test
    void aStepCostsDaylightAndNeverLeadsOntoAWallOrOffTheMap() {
        var run = Situation.on("@#B", "...");
        run.refuses("right", Reason.BLOCKED);
        run.refuses("up", Reason.BLOCKED);
        assertThat(run.play("s").view().place()).isEqualTo(new Place(1, 0));
        assertThat(List.of(run.view().daylight(), run.view().stepsToBoss())).containsExactly(11, 3);
    }

    @Test
    void aTileActsOnce() {
        var run = Situation.on("@CB").play("right", "choose rest", "left", "right");
        assertThat(run.view().phase()).isEqualTo(Phase.TRAVEL);
        assertThat(run.view().map()).containsExactly("..B");
    }

    @Test
    void aWalkGoesRoundWhatIsNotEmptyAndCostsEveryStep() {
        var run = Situation.on("@FCB", "...E");
        run.refuses("go 1 4", Reason.BLOCKED);
        run.refuses("go 2 2", Reason.NO_EFFECT);
        run.play("go camp");
        assertThat(run.view().daylight()).isEqualTo(8);
        assertThat(run.view().map()).containsExactly(".F.B", "...E");
    }

    @Test
    void theThornWyvernOnTierTwoMetAtDaylightMinusThreeHas240HpAndDamage12() {
        var run = Situation.on("@B")
                .with("tier", 2)
                .with("daylight", -2)
                .mod("'regions':[{'id':'the-drowned-fen','bosses':[['thorn-wyvern']]}]")
                .play("right");
        assertThat(List.of(run.monster(0).hp(), run.monster(0).damage())).containsExactly(240L, 12L);
    }

    @Test
    void nightStrengthensNobodyButTheBoss() {
        assertThat(Situation.against("marsh-drake")
                        .with("daylight", -5)
                        .monster(0)
                        .hp())
                .isEqualTo(44);
    }

    @Test
    void fightsAndElitesDrawFromTheirOwnGroups() {
        var fight = Situation.on("@FB");
        var elite = Situation.on("@EB");
        Stream.of(fight, elite).forEach(run -> run.dice.then(Purpose.MONSTER, 1));
        assertThat(fight.play("d").view().monsters())
                .extracting(monster -> monster.who().id())
                .containsExactly("marsh-drake", "bog-wisp");
        assertThat(elite.play("d").view().monsters())
                .extracting(monster -> monster.who().id())
                .containsExactly("mist-walker", "marsh-drake");
    }

    private static Situation atMarket(Situation run) {
        run.dice.always(Purpose.DROP, 0);
        return run.play("right");
    }

    @Test
    void aMarketHasOneOfEachOfFiveGoodsAtTheTiersPrices() {
        var run = atMarket(Situation.on("@MB").with("tier", 3).with("coins", 80));
        assertThat(run.view().market()).hasSize(5).startsWith(new Offer("short-sword", 52));
        run.play("buy bram short sword");
        assertThat(List.of(run.view().coins(), run.hero(0).attack())).containsExactly(28L, 10L);
        run.refuses("buy ilse short-sword", Reason.UNKNOWN_NAME);
        run.refuses("buy ilse yew-longbow", Reason.TOO_EXPENSIVE);
        run.refuses("left", Reason.NOT_NOW);
        assertThat(run.play("leave").view().phase()).isEqualTo(Phase.TRAVEL);
    }

    @Test
    void newGearReplacesTheOldAndASpellThatOfItsElement() {
        var run = atMarket(Situation.on("@MB")
                .with("coins", 500)
                .mod("'regions':[{'id':'the-drowned-fen','goods':['short-sword','boar-spear','sunfall','spark']}]"));
        run.refuses("buy cedric spark", Reason.LIMIT_REACHED);
        run.play("buy ilse boar-spear", "buy ilse short-sword", "buy ilse sunfall", "buy ilse spark");
        assertThat(run.hero(1).weapon()).contains("short-sword");
        assertThat(run.hero(1).statuses()).extracting(StatusView::id).containsExactly("wildfire");
        assertThat(run.hero(1).spells()).extracting(AbilityView::id).containsExactly("sunfall", "spark");
    }

    @Test
    void theBagHoldsThreePotions() {
        var run = atMarket(Situation.on("@MB")
                        .with("coins", 500)
                        .heroes("bram 'items':['ox-blood','ox-blood']", "ilse", "cedric"))
                .play("buy healing-draught");
        run.refuses("buy mana-tonic", Reason.LIMIT_REACHED);
    }

    @Test
    void noEventComesAgainUntilAllHaveBeenMet() {
        var run = Situation.on("@????????", "B??......");
        List<String> met = new ArrayList<>();
        for (int event = 0; event < 10; event++) {
            met.add(run.play("go event").view().card().orElseThrow().id());
            run.play(Iterables.getLast(run.legal()));
        }
        assertThat(met.subList(0, 9)).doesNotHaveDuplicates().contains(met.get(9));
    }

    private static Situation atEvent(int index, Situation run) {
        run.dice.then(Purpose.ENCOUNTER, index);
        return run.play("right");
    }

    @Test
    void anOptionThatCostsMoreThanThePurseHoldsIsBarred() {
        atEvent(1, Situation.on("@?B").with("coins", 29)).refuses("choose 1", Reason.TOO_EXPENSIVE);
        var paid = atEvent(1, Situation.on("@?B")).play("choose 1").view();
        assertThat(paid.coins()).isZero();
        assertThat(paid.daylight()).isEqualTo(15);
    }

    @Test
    void anOptionForOneHeroAsksWhich() {
        var run = atEvent(2, Situation.on("@?B"));
        run.refuses("choose 1", Reason.AMBIGUOUS);
        assertThat(run.play("choose pay him cedric").hero(2).strength()).isEqualTo(10);
    }

    @Test
    void anOptionLeavesOneHpFiresNoTriggerAndOffersItsRelicAfterwards() {
        var run = atEvent(0, Situation.on("@?B").heroes("maelis 'hp':2,'mana':0", "ilse", "cedric"))
                .play("choose 1");
        assertThat(List.of(run.hero(0).hp(), run.hero(0).mana(), run.hero(1).hp()))
                .containsExactly(1L, 0L, 24L);
        assertThat(run.view().phase()).isEqualTo(Phase.RELIC);
    }
}
