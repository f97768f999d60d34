package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Text;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.dice.Purpose;

/** What a newcomer is shown. */
class TeachingTest {
    private static Scene scene(Situation run) {
        return ExpeditionModule.INSTANCE.present(run.match()).scene();
    }

    private static Choice choice(Situation run, String action) {
        return scene(run)
                .allChoices()
                .filter(choice -> choice.action().equals(action))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void iceSaysThatItStopsTheBreath() {
        var run = Situation.against("marsh-drake");
        run.dice.then(Purpose.ENCOUNTER, 1);
        run.play("attack", "attack", "attack");
        assertThat(choice(run, "cast frost-needle 1").odds().orElseThrow().note())
                .isEqualTo("stops Breath");
        assertThat(scene(run).notes())
                .extracting(Text::plain)
                .containsExactly("Inhaling: Its next Breath hits every hero hard. Ice leaves it a weak puff.");
    }

    @Test
    void aBlowAtAllFoesShowsTheLeastAndTheMostThatItDeals() {
        var run = Situation.against("bog-wisp", "burrow-beetle");
        var odds = choice(run, "use cleave").odds().orElseThrow();
        assertThat(List.of(odds.minDamage(), odds.maxDamage())).containsExactly(2L, 5L);
    }

    @Test
    void aStatusIsExplainedOnlyInTheFirstFightWithIt() {
        var run = Situation.on("@FFB").mod("'regions':[{'id':'the-drowned-fen','fights':[['burrow-beetle']]}]");
        var words = ExpeditionModule.INSTANCE.present(run.play("right").match());
        assertThat(words.scene().notes()).singleElement().asString().startsWith("Shell: ");
        run.attackUntilItEnds().play("right");
        assertThat(words.scene().notes()).isEmpty();
    }

    @Test
    void aWayShowsItsCostAndWhatNightWouldDoAndAFarOneHasAKey() {
        Choice walk = choice(Situation.on("@.C.B").with("daylight", 3), "go 1 3");
        assertThat(walk.about())
                .isEqualTo("Costs 2 daylight, and the boss is then 2 away: night makes it 10% stronger.");
        assertThat(walk.key()).isEqualTo("1");
    }

    @Test
    void meetingTheBossEarlyIsConfirmed() {
        assertThat(choice(Situation.on("@B"), "move right").confirm()).contains("11 daylight is left");
        assertThat(choice(Situation.on("@B").with("daylight", 2), "move right").confirm())
                .isEmpty();
    }

    @Test
    void anOptionSaysWhatItDoesInFigures() {
        assertThat(choice(Situation.on("@CB").play("right"), "choose 3").detail())
                .isEqualTo("everyone +50% HP, +4 mana");
    }

    @Test
    void theMapNamesTheBossAndACardSaysHowFarItIs() {
        var run = Situation.on("@C.B").mod("'regions':[{'id':'the-drowned-fen','bosses':[['thorn-wyvern']]}]");
        assertThat(scene(run).notes())
                .extracting(Text::plain)
                .containsExactly("Daylight 12. The boss, Thorn Wyvern, is 3 steps away: 9 to spare.");
        assertThat(scene(run.play("right")).notes().get(0).plain())
                .endsWith("11 daylight, and the boss is 2 steps away.");
    }

    @Test
    void itIsThePartyThatPaysAndNoOneHero() {
        var words = ExpeditionModule.INSTANCE.present(Situation.on("@B").match());
        var paid = new EffectEvent.MoneyChanged(words.scene().sheets().get(0).who(), 30, 10);
        assertThat(words.tell(paid))
                .extracting(line -> line.text().plain())
                .containsExactly("The party pays 20 coins.");
    }

    @Test
    void everyStatusSkillAndRelicHasADrawing() throws IOException {
        String art = new String(ExpeditionModule.INSTANCE.pageFiles().get("expedition.svg"), StandardCharsets.UTF_8);
        ExpeditionCatalog catalog = ExpeditionModule.INSTANCE.catalogs().builtIn();
        catalog.statuses().forEach(status -> assertThat(art).contains("id=\"status-" + status.id() + "\""));
        catalog.relics().forEach(relic -> assertThat(art).contains("id=\"relic-" + relic.id() + "\""));
        catalog.classes()
                .forEach(known ->
                        known.abilities().forEach(skill -> assertThat(art).contains("id=\"ability-" + skill + "\"")));
    }
}
