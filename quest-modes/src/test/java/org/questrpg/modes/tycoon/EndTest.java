package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Match;
import org.questrpg.core.Outcome;
import org.questrpg.core.Outcome.Ending;
import org.questrpg.core.Reason;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Purpose;

/** T24 to T26. */
class EndTest {

    private static Table afterTheLastRound(String bo) {
        Table table = Table.inRound(20, "'position':15,'gold':400", "'position':15," + bo);
        table.dice.always(Purpose.PRIZE, 0);
        return table.go(1).go(1);
    }

    @Test
    void afterTheLastRoundTheHighestNetWorthWinsAndEqualsShare() {
        assertThat(afterTheLastRound("'gold':284,'lands':{'a1':'camp'}").match().outcome())
                .contains(new Outcome(Ending.ROUND_LIMIT, List.of(1)));
        assertThat(afterTheLastRound("'gold':283,'lands':{'a1':'camp'}").match().outcome())
                .contains(new Outcome(Ending.ROUND_LIMIT, List.of(0, 1)));
    }

    @Test
    void whoeverResignsLeavesTheirLandsWildAndTheirFightWithNoWinner() {
        Table table = Table.inRound(4, "'gold':900", "'position':2,'lands':{'c1':'tower'}", "")
                .roll(1, 2)
                .play("duel bo", "attack", "resign");
        assertThat(table.land("c1").size()).isEqualTo(LandSize.WILD);
        assertThat(table.events(CombatEvent.BattleEnded.class).get(0).winners()).isEmpty();
        assertThat(table.ann().gold()).isEqualTo(900);
        assertThat(table.view().seat()).isEqualTo(2);
    }

    @Test
    void aLoneRemainingPlayerWinsHoweverPoor() {
        Table table = Table.inRound(1, "'gold':5000", "'gold':0").play("resign");
        assertThat(table.match().outcome()).contains(new Outcome(Ending.LAST_STANDING, List.of(1)));
        assertThat(table.scene().result().orElseThrow().ranking())
                .extracting(rank -> rank.place() + rank.note())
                .containsExactly("1", "2resigned");
    }

    @Test
    void resigningAtTheFirstRelicLeavesTheOthersToPickAndPlay() {
        Table table = Table.inRound(0, "", "", "").play("resign", "pick 1", "pick 1");
        assertThat(table.view().seat()).isEqualTo(1);
        assertThat(table.view().round()).isEqualTo(1);
        assertThat(table.legal()).containsExactly("roll");
    }

    @Test
    void ifAllAgreeTheyAreRankedAtOnce() {
        Table table = Table.inRound(3, "", "'gold':900", "")
                .play("propose-end", "agree")
                .refuses("resign", Reason.NOT_NOW)
                .play("agree");
        assertThat(table.match().outcome()).contains(new Outcome(Ending.AGREED, List.of(1)));
    }

    @Test
    void aRefusalReturnsToThePromptAndTheProposerMustWaitATurn() {
        Table table = Table.inRound(1, "", "")
                .roll(1, 2)
                .play("propose-end", "refuse")
                .refuses("propose-end", Reason.NOT_NOW);
        assertThat(table.legal()).containsExactly("go 1", "go 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "naive", "greedy", "search"})
    void aBotAgreesOnlyIfNobodyIsRicher(String bot) {
        for (int gold : new int[] {299, 300}) {
            Match<TycoonAction, TycoonView> match =
                    Table.inRound(1, "", "'gold':" + gold).play("propose-end").match();
            assertThat(match.game().bot(bot).choose(match.turn()).text()).isEqualTo(gold < 300 ? "refuse" : "agree");
        }
    }
}
