package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.combat.StatusView;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E1 to E3. */
class PartyTest {
    static final String FRAIL_WISP = "'monsters':[{'id':'bog-wisp','hp':1}]";

    @Test
    void aHeroStartsWholeWithTwoSkillsASpellAndATrait() {
        HeroView ilse = Situation.on("@.B").hero(1);
        assertThat(List.of(ilse.hp(), ilse.mana())).containsExactly(32L, 10L);
        assertThat(ilse.skills()).extracting(AbilityView::id).containsExactly("focus", "hex");
        assertThat(ilse.spells()).extracting(AbilityView::id).containsExactly("ember-dart");
        assertThat(ilse.statuses()).extracting(StatusView::id).containsExactly("wildfire");
    }

    @Test
    void aPartyIsThreeDifferentHeroes() {
        assertThatThrownBy(Situation.on("@B").heroes("bram", "ilse")::match)
                .hasMessage("heroes: a party is 3 different heroes");
        assertThatThrownBy(Situation.on("@B").heroes("bram", "ilse", "bram")::match)
                .hasMessage("heroes: a party is 3 different heroes");
        assertThatThrownBy(Situation.on("@B").heroes("brom", "ilse", "tove")::match)
                .hasMessageContaining("heroes[0].id: There is no hero \"brom\". Did you mean \"bram\"?");
    }

    @Test
    void theWordRandomAsksForADrawnPartyInThisGameAlone() {
        var form = new SetupForm<>(ExpeditionModule.INSTANCE, ExpeditionModule.INSTANCE.game());
        assertThat(form.with("heroes", " Random").lineup().setup()).isEqualTo(ExpeditionSetup.of(1));
        assertThatThrownBy(() -> form.with("heroes", "random,bram")).hasMessageContaining("\"random\"");
        assertThatThrownBy(() ->
                        new SetupForm<>(QuestModule.INSTANCE, QuestModule.INSTANCE.game()).with("heroes", "random"))
                .hasMessageContaining("\"random\"");
    }

    @Test
    void withNoHeroesNamedTheDiceDrawThree() {
        Set<List<String>> parties = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            List<String> party =
                    ExpeditionModule.INSTANCE
                            .game()
                            .start(ExpeditionSetup.of(1), Dice.seeded(seed))
                            .view()
                            .heroes()
                            .stream()
                            .map(hero -> hero.who().id())
                            .toList();
            assertThat(party).hasSize(3).doesNotHaveDuplicates();
            parties.add(party);
        }
        assertThat(parties).hasSizeGreaterThan(15);
    }

    @Test
    void theUsualPartyIsBramIlseAndCedric() {
        var form = new SetupForm<>(ExpeditionModule.INSTANCE, ExpeditionModule.INSTANCE.game());
        assertThat(form.lineup().setup()).isEqualTo(ExpeditionSetup.of(1, "bram", "ilse", "cedric"));
    }

    @Test
    void woundsCarryOverAndNothingPassesFull() {
        var run = Situation.against("bog-wisp")
                .mod(FRAIL_WISP)
                .heroes("bram 'hp':20,'mana':1", "ilse", "cedric")
                .play("attack");
        assertThat(List.of(run.hero(0).hp(), run.hero(0).mana(), run.hero(1).mana()))
                .containsExactly(20L, 2L, 10L);
    }

    @Test
    void eachNewLevelRunsLevelUp() {
        var run = Situation.against("bog-wisp")
                .mod(FRAIL_WISP + ",'rules':{'experience':{'fight':9}}")
                .play("attack");
        assertThat(run.view().level()).isEqualTo(3);
        assertThat(List.of(
                        run.hero(0).fullHp(),
                        run.hero(0).strength(),
                        run.hero(1).dexterity()))
                .containsExactly(50L, 10L, 11L);
    }

    @Test
    void anOfferHoldsThreeRelicsThatAreNotOwnedAndEveryHeroBearsTheOneTaken() {
        var run = Situation.on("@TB")
                .with("relics", "['whetstone']")
                .heroes("bram 'items':['leather-jerkin','runed-cuirass','boar-spear']", "ilse", "cedric");
        run.dice.always(Purpose.PRIZE, 0);
        assertThat(run.play("right").legal())
                .containsExactly("take glass-heart", "take tortoise-charm", "take leech-tooth");
        run.play("take leech tooth");
        assertThat(run.hero(0).statuses())
                .extracting(StatusView::id)
                .containsExactly("stalwart", "shellbreaker", "runed", "whetstone", "leech-tooth");
        assertThat(run.hero(2).statuses()).extracting(StatusView::id).contains("leech-tooth");
    }

    @Test
    void anOfferHoldsThoseThatAreLeftOrIsNotMade() {
        List<String> all = Lists.transform(
                ExpeditionModule.INSTANCE.catalogs().builtIn().relics(), relic -> "'" + relic.id() + "'");
        var run =
                Situation.on("@TTB").with("relics", all.subList(1, all.size())).play("right");
        assertThat(run.legal()).containsExactly("take whetstone");
        assertThat(run.play("take", "right").view().phase()).isEqualTo(Phase.TRAVEL);
    }

    @Test
    void aRelicsTriggerFiresForEachHero() {
        var run = Situation.against("bog-wisp")
                .mod(FRAIL_WISP)
                .with("relics", "['tollkeepers-purse']")
                .play("attack");
        assertThat(run.events(EffectEvent.MoneyChanged.class))
                .extracting(change -> change.who().id())
                .containsExactly("bram", "ilse", "cedric");
    }
}
