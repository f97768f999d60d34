package org.questrpg.cli.quest.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.Catalogs;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestBots;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestSetup.Recruit;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.screen.SceneViewer;

/** Each screen is drawn from a scene and a size alone. */
class QuestSnapshotTest {
    private static final QuestGame GAME = new QuestGame(Catalogs.quest());
    private static final QuestSetup PARTY = QuestSetup.of(
            Recruit.of("bram").withLevel(3).withItems("short-sword", "leather-jerkin", "healing-draught"),
            Recruit.of("ilse").withLevel(3).withItems("ember-dart", "frost-needle"),
            Recruit.of("cedric").withLevel(2).withMoney(130));

    private final Match<QuestAction, QuestView> match = GAME.start(PARTY, Dice.seeded(7));

    private static String draw(Match<QuestAction, QuestView> shown, int columns, int rows, String keys) {
        return new SceneViewer(QuestModule.INSTANCE.present(shown).scene())
                .press(keys)
                .screen(columns, rows);
    }

    private void startAFight() {
        while (!match.inFight()) {
            match.apply(QuestBots.neverShop().choose(match.turn()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "map,80,24,''",
        "map-large,120,36,''",
        "market,80,24,ENTER",
        "market-refusal,80,24,ENTER BACK_TAB DOWN DOWN",
        "bag,80,24,i"
    })
    void outsideAFight(String name, int columns, int rows, String keys) {
        SceneViewer.check(name, draw(match, columns, rows, keys));
    }

    @Test
    void aLargeMapScrollsToTheParty() {
        String screen = draw(GAME.start(PARTY.withMapSize(32), Dice.seeded(7)), 80, 24, "");
        assertThat(screen.lines().limit(17).filter(line -> line.contains("@"))).hasSize(1);
        SceneViewer.check("map-scrolled", screen);
    }

    @Test
    void aFightShowsEachChoicesOddsAndWhatHasBeenWeakened() {
        startAFight();
        while (match.view().monsters().stream()
                        .noneMatch(monster -> monster.hp() > 0 && monster.defense() < monster.fullDefense())
                || match.view().battle().orElseThrow().actor().index() != 1) {
            QuestAction fire = new QuestAction.Cast("ember-dart", 2);
            match.apply(
                    match.check(fire).isEmpty() ? fire : match.legalActions().get(0));
        }
        String screen = draw(match, 80, 24, "");
        assertThat(screen)
                .contains("Ilse Emberlight's turn")
                .containsPattern("Def [0-9.]+↓")
                .containsPattern("Cast Ember Dart +\\d+% for \\d+-\\d+");
        SceneViewer.check("fight", screen);
        SceneViewer.check("fight-large", draw(match, 120, 36, ""));
    }

    @Test
    void theMapIsOneKeyFromAFight() {
        startAFight();
        assertThat(draw(match, 80, 24, "m")).contains("In a fight", "@ party");
        assertThat(draw(match, 80, 24, "m m")).isEqualTo(draw(match, 80, 24, ""));
    }
}
