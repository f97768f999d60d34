package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;
import org.questrpg.core.combat.StatusView;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E21, E22, E24 and E25. */
class AftermathTest {
    private static String frail(String... ids) {
        return "'monsters':"
                + Stream.of(ids)
                        .map(id -> "{'id':'" + id + "','hp':1,'statuses':[]}")
                        .toList();
    }

    @Test
    void afterAWinFightWonFiresThenTheFallenRiseThenVictoryRunsAndTheTilePays() {
        var run = Situation.against("marsh-drake")
                .heroes("garrick 'hp':1,'mana':0", "oren 'hp':2", "wrenna 'hp':10,'statuses':['keen']")
                .mod("'monsters':[{'id':'marsh-drake','hp':21}]")
                .attackUntilItEnds();
        assertThat(List.of(
                        run.hero(0).hp(),
                        run.hero(1).hp(),
                        run.hero(2).hp(),
                        run.hero(0).mana()))
                .containsExactly(9L, 6L, 11L, 1L);
        assertThat(run.hero(2).statuses()).allMatch(StatusView::lasting);
        assertThat(List.of(run.view().coins(), run.view().experience())).containsExactly(45L, 1L);
        assertThat(run.view().phase()).isEqualTo(Phase.TRAVEL);
    }

    @Test
    void anEliteEndsInARelicOffer() {
        var view = Situation.against("mist-walker", "marsh-drake")
                .mod(frail("mist-walker", "marsh-drake"))
                .attackUntilItEnds()
                .view();
        assertThat(view.phase()).isEqualTo(Phase.RELIC);
        assertThat(List.of(view.coins(), view.experience())).containsExactly(60L, 2L);
    }

    @Test
    void afterABossThePartyIsFilledAndSeesTheNextRegionAsItTakesARelic() {
        var run = Situation.against("thorn-wyvern")
                .heroes("bram 'hp':3,'mana':0", "ilse", "cedric")
                .with("daylight", 2)
                .mod(frail("thorn-wyvern"))
                .play("attack");
        assertThat(List.of(run.hero(0).hp(), run.hero(0).mana())).containsExactly(42L, 4L);
        assertThat(List.of(
                        run.view().region(),
                        run.view().daylight(),
                        run.view().map().size()))
                .containsExactly(2, 12, 5);
        assertThat(run.view().phase()).isEqualTo(Phase.RELIC);
    }

    @Test
    void theLastBossWinsTheRunWithNoOffer() {
        var run = Situation.against("sunswallower")
                .with("region", 3)
                .with("daylight", -4)
                .mod(frail("sunswallower"))
                .play("attack");
        assertThat(run.match().outcome().orElseThrow().winners()).containsExactly(0);
        assertThat(run.view().relics().offered()).isEmpty();
        assertThat(run.view().score()).isEqualTo(3 * 10 + 3 * 100 + 300);
    }

    @Test
    void ifAllThreeFallTheRunIsLost() {
        var run = Situation.against("sunswallower")
                .heroes("bram 'hp':1", "ilse 'hp':1", "cedric 'hp':1")
                .attackUntilItEnds();
        assertThat(run.match().outcome().orElseThrow().ending()).isEqualTo(Outcome.Ending.DEFEATED);
        assertThat(run.view().defeat().orElseThrow().monsters())
                .extracting(Who::id)
                .containsExactly("sunswallower");
    }

    @Test
    void aTierKeepsTheChangesOfThoseBeforeIt() {
        ExpeditionCatalog catalog = ExpeditionModule.INSTANCE.catalogs().builtIn();
        assertThat(Difficulty.of(1, catalog)).isEqualTo(new Difficulty(1, 12, 100, 100, 100));
        assertThat(Difficulty.of(3, catalog)).isEqualTo(new Difficulty(3, 12, 100, 120, 150));
        assertThat(Difficulty.of(5, catalog)).isEqualTo(new Difficulty(5, 10, 115, 120, 150));
    }

    @Test
    void thirteenExperienceAndOneBossWithTwoDaylightLeftScore375OnTierThree() {
        var run = Situation.against("thorn-wyvern")
                .with("tier", 3)
                .with("daylight", 2)
                .mod(frail("thorn-wyvern") + ",'rules':{'experience':{'boss':13}}")
                .play("attack");
        assertThat(run.view().score()).isEqualTo(375);
    }
}
