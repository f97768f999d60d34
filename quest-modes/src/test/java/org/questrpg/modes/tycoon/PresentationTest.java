package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.content.scene.Chart;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.Game;
import org.questrpg.core.Match;
import org.questrpg.core.board.Ring;
import org.questrpg.core.dice.Dice;

class PresentationTest {

    private static Grid.Cell cell(Scene scene, int tile) {
        return scene.grid().orElseThrow().cellAt(Grid.onRing(tile, Ring.SIZE)).orElseThrow();
    }

    private static List<String> banners(Table table) {
        return table.lines().stream()
                .filter(line -> line.weight() == Line.Weight.MILESTONE
                        && line.cues().stream().anyMatch(Cue.Play.class::isInstance))
                .flatMap(line -> line.cues().stream())
                .flatMap(cue -> cue instanceof Cue.Banner banner ? Stream.of(banner.title()) : Stream.empty())
                .toList();
    }

    @Test
    void aLandShowsItsOwnerSizeMonstersAndTollAndAWholeStreetIsMarked() {
        Scene scene = Table.inRound(1, "'lands':{'b1':'camp'}", "'lands':{'a1':'camp','a2':'tower','a3':'camp'}")
                .scene();
        Grid.Cell tower = cell(scene, 2);
        assertThat(List.of(tower.owner().orElseThrow().name(), tower.label(), tower.badge(), tower.about()))
                .containsExactly("Bo", "Towr2", "252", "Bo's Tower a2, toll 252 (whole street). Goblin ×2, level 3.");
        assertThat(tower.dwellers()).hasSize(2);
        assertThat(scene.grid().orElseThrow().isHeldWhole(tower)).isTrue();
        assertThat(scene.grid().orElseThrow().isHeldWhole(cell(scene, 5))).isFalse();
        assertThat(cell(scene, 7).label() + cell(scene, 7).badge()).isEqualTo("Gobl3$200");
    }

    @Test
    void eachDestinationIsLitAndSaysWhatWaitsThere() {
        Table table = Table.inRound(1, "'gold':900,'level':50", "'lands':{'a1':'camp','a2':'tower'}")
                .roll(2, 4);
        String hash = table.match().hash();
        Scene scene = table.scene();
        assertThat(scene.choices())
                .extracting(choice -> choice.label() + ": " + choice.detail())
                .startsWith("Bo's Tower: toll 168 or fight 99%", "Card: try your luck");
        assertThat(Stream.of(2, 4)
                        .map(tile -> cell(scene, tile).mark() + " "
                                + cell(scene, tile).action()))
                .containsExactly("1 go 2", "2 go 4");
        assertThat(table.match().hash()).isEqualTo(hash);
    }

    @Test
    void nobodyIsSaidToLoseGoldWhoHasNone() {
        Table fallen = Table.inRound(1, "'hp':1,'gold':0", "'position':15,'lands':{'a1':'camp'}")
                .mod("'rules':{'underdogPercent':0}")
                .go(1)
                .play("fight", "attack");
        Table duel =
                Table.inRound(4, "", "'position':2,'hp':1,'gold':0").roll(1, 2).play("duel bo", "attack");
        assertThat(Stream.of(fallen, duel)
                        .flatMap(table -> table.lines().stream())
                        .map(line -> line.text().plain()))
                .contains("Ann will miss a turn.", "Ann finds no gold on Bo.");
    }

    @Test
    void aHopelessFightShowsNoChanceAndTheCursorStaysOnTheToll() {
        Scene scene = Table.inRound(20, "'gold':900,'hp':1", "'lands':{'a2':'castle'}")
                .go(2)
                .scene();
        assertThat(scene.choices().get(0).figures().get(0).text().plain()).isEqualTo("Net worth 900 → 732");
        assertThat(scene.choices().get(1).detail()).isEqualTo("0% to win");
        assertThat(scene.choices()).noneMatch(Choice::suggested);
    }

    @Test
    void aSaleATollASeizureANewLeaderAndTheBossAreEachSeenAndHeard() {
        String bo = "'gold':0,'position':15,'lands':{'a2':'castle'}";
        assertThat(banners(Table.inRound(2, "'gold':0,'lands':{'b3':'castle'}", bo)
                        .go(2)
                        .play("pay")))
                .containsExactly("Forced sale", "Toll", "A new leader");
        assertThat(banners(Table.inRound(1, "'gold':900,'level':90", bo)
                        .go(2)
                        .play("fight")
                        .attackUntilItEnds()
                        .play("seize")))
                .contains("Seized!");
        assertThat(banners(Table.inRound(16, "'position':15", "'position':15")
                        .mod("'rules':{'bossRound':17}")
                        .go(1)
                        .go(1)))
                .contains("The Dragon!");
    }

    @Test
    void aRuleIsExplainedOnlyWhenItFirstMatters() {
        Table table = Table.inRound(1, "", "")
                .go(1)
                .attackUntilItEnds()
                .play("claim camp")
                .go(3)
                .attackUntilItEnds()
                .play("claim camp");
        assertThat(table.lines())
                .extracting(line -> line.text().plain())
                .filteredOn(text -> text.startsWith("Rule: Two lands"))
                .hasSize(1);
    }

    @Test
    void theResultChartsEachPlayersNetWorthFromTheStartToTheEnd() {
        Game<TycoonSetup, TycoonAction, TycoonView> game = TycoonModule.INSTANCE.game();
        Match<TycoonAction, TycoonView> match = game.start(TycoonSetup.of("Ann", "Bo", "Cy"), Dice.seeded(1));
        TycoonView first = match.view();
        while (match.outcome().isEmpty()) {
            match.apply(game.bot("greedy").choose(match.turn()));
        }
        Chart chart = TycoonModule.INSTANCE
                .present(match)
                .scene()
                .result()
                .orElseThrow()
                .chart()
                .orElseThrow();
        assertThat(chart.series())
                .hasSize(3)
                .allSatisfy(series -> assertThat(series.values())
                        .hasSize(21)
                        .startsWith(first.players().get(series.who().index()).worth())
                        .endsWith(
                                match.view().players().get(series.who().index()).worth()));
    }
}
