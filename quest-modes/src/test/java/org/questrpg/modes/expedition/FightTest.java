package org.questrpg.modes.expedition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Reason;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.combat.StatusView;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.modes.expedition.ExpeditionView.Phase;

/** E12 to E20, and E23's summons. */
class FightTest {
    private static final String[] PLAIN = {"garrick", "oren", "wrenna"};
    private static final String[] ROUND = {"attack 1", "attack 1", "attack 1"};

    /** A monster that lasts, and plays these moves. */
    private static Situation againstDummy(int damage, String moves) {
        return Situation.against("dummy")
                .heroes(PLAIN)
                .mod("'monsters':[{'id':'dummy','name':'Dummy','kind':'spirit','hp':1000,'damage':" + damage
                        + ",'moves':[" + moves + "]}]");
    }

    private static BattleView.Move next(Situation run) {
        return run.foe(0).nextMove().orElseThrow();
    }

    @Test
    void aMonsterStartsAtItsSecondMoveOnlyInAPlainFight() {
        var plain = Situation.against("marsh-drake");
        var elite = Situation.against("mist-walker", "marsh-drake");
        Stream.of(plain, elite).forEach(run -> run.dice.always(Purpose.ENCOUNTER, 1));
        assertThat(List.of(next(plain).id(), next(elite).id())).containsExactly("inhale", "fade");
    }

    @Test
    void fightStartFiresBeforeAnybodyActs() {
        assertThat(Situation.against("marsh-drake").hero(2).statuses())
                .extracting(StatusView::id)
                .contains("keen");
    }

    @Test
    void aMonsterShowsTheHeroThatItHasDrawnAndItsRealDamage() {
        var run = againstDummy(10, "'crush'");
        run.dice.then(Purpose.OTHER, 2, 1);
        assertThat(next(run).target().orElseThrow().id()).isEqualTo("wrenna");
        assertThat(next(run).impacts().get(0).damage().usual()).isEqualTo(18);
        assertThat(run.play(ROUND).hero(2).hp()).isEqualTo(12);
        assertThat(next(run).target().orElseThrow().id()).isEqualTo("oren");
    }

    @Test
    void ifThatHeroFallsItFacesTheFirstStanding() {
        var run = Situation.against("marsh-drake", "marsh-drake").heroes("garrick", "oren 'hp':1", "wrenna");
        run.dice.then(Purpose.OTHER, 1, 1);
        assertThat(run.play(ROUND).events(CombatEvent.Hit.class))
                .filteredOn(hit -> hit.attacker().monster())
                .extracting(hit -> hit.target().id())
                .containsExactly("oren", "garrick");
    }

    @Test
    void aMonsterMayBeItsOwnMostHurtAlly() {
        assertThat(againstDummy(1, "'soothe'").play(ROUND).monster(0).hp()).isEqualTo(1000);
    }

    @Test
    void aPotionCostsNoTurnAndIsOnlyForFights() {
        String[] party = {"bram 'hp':10,'items':['healing-draught']", "ilse", "cedric"};
        Situation.on("@B").heroes(party).refuses("drink healing-draught", Reason.NOT_NOW);
        var run = Situation.against("marsh-drake").heroes(party).play("drink");
        assertThat(run.hero(0).hp()).isEqualTo(30);
        assertThat(run.view().bag()).isEmpty();
        assertThat(run.view().battle().orElseThrow().actor().id()).isEqualTo("bram");
    }

    @Test
    void aSpellMustBePaidForAndThereIsNoFleeing() {
        var run = Situation.against("marsh-drake").heroes("bram 'mana':1", "ilse", "cedric");
        run.refuses("cast frost-needle", Reason.NOT_ENOUGH_MANA);
        run.refuses("left", Reason.NOT_NOW);
        assertThat(run.legal()).containsExactly("attack 1", "use guard", "use cleave");
    }

    @Test
    void bramGuardsAgainstCrushLosesFiveStrikesBackForFourAndMayGuardAgainInRoundFour() {
        var run = Situation.against("thorn-wyvern");
        run.dice.then(Purpose.OTHER, 2);
        run.play("use guard", "attack", "attack");
        assertThat(run.hero(0).hp()).isEqualTo(42 - 5);
        assertThat(run.blowsOf("bram")).containsExactly(4L);
        run.play(ROUND).refuses("use guard", Reason.NOT_NOW);
        assertThat(run.play(ROUND).legal()).contains("use guard");
    }

    @Test
    void aStunnedHeroLosesATurnThatStillCountsForPoisonAndCooldowns() {
        var run = againstDummy(1, "'web','inhale','inhale'")
                .heroes("garrick 'statuses':['poison']", "oren", "wrenna")
                .play("use cleave", "attack", "attack");
        assertThat(run.view().battle().orElseThrow().actor().id()).isEqualTo("oren");
        assertThat(run.events(CombatEvent.Hurt.class)).hasSize(1);
        assertThat(run.play("attack", "attack").play(ROUND).legal()).contains("use cleave");
    }

    @Test
    void aStunnedMonsterLosesItsMove() {
        var run = againstDummy(10, "'crush','sweep'").heroes("garrick 'items':['thunder-maul']", "oren", "wrenna");
        run.dice.always(Purpose.ABILITY, true);
        assertThat(run.play(ROUND).blowsOf("dummy")).isEmpty();
        assertThat(next(run).id()).isEqualTo("sweep");
    }

    @Test
    void aBlowHitsByHitChanceLessDodge() {
        var run = againstDummy(1, "'fade'")
                .heroes("garrick 'items':['yew-longbow']", "oren", "wrenna")
                .play(ROUND);
        Supplier<Integer> chance =
                () -> run.view().battle().orElseThrow().choices().get(0).chance();
        assertThat(chance.get()).isEqualTo(50 * Dice.PERCENT);
        assertThat(run.play("attack").blowsOf("oren")).hasSize(1);
        assertThat(chance.get()).isZero();
        assertThat(run.play("cast spark").blowsOf("oren")).containsExactly(5L, 13L);
    }

    @Test
    void bramWithAShortSwordDealsFiveThroughAShell() {
        assertThat(Situation.against("tide-crab")
                        .heroes("bram 'items':['short-sword']", "ilse", "cedric")
                        .play("attack")
                        .blowsOf("bram"))
                .containsExactly(5L);
    }

    @Test
    void keenIlseBurnsTheShellOffAHexedMonsterAndDealsThirty() {
        var run = Situation.against("glass-scorpion")
                .heroes("oren", "ilse 'statuses':['keen']", "bram")
                .play("use hex", "cast ember-dart");
        assertThat(run.blowsOf("ilse")).containsExactly(30L);
    }

    private static Situation beforeABreath() {
        var run = Situation.against("marsh-drake").heroes("garrick 'items':['leather-jerkin']", "oren", "wrenna");
        run.dice.then(Purpose.ENCOUNTER, 1);
        return run.play(ROUND);
    }

    @Test
    void aMarshDrakeBreathesForElevenThroughAJerkinAndTwelveAtTheOthersButAfterIceForThree() {
        assertThat(beforeABreath().play("use cleave", "use focus", "use focus").blowsOf("marsh-drake"))
                .containsExactly(11L, 12L, 12L);
        assertThat(beforeABreath()
                        .play("use cleave", "use focus", "cast frost-needle")
                        .blowsOf("marsh-drake"))
                .containsExactly(3L);
    }

    @Test
    void aBlowDealsAtLeastOne() {
        assertThat(againstDummy(2, "'attack'")
                        .heroes("garrick 'items':['knights-plate']", "oren", "wrenna")
                        .play(ROUND)
                        .blowsOf("dummy"))
                .containsExactly(1L);
    }

    @Test
    void hurtIgnoresArmorAndAHealAndACostAreScaled() {
        var run = againstDummy(0, "'bristle'")
                .with("relics", "['saints-knuckle','blood-ink']")
                .heroes("garrick 'hp':20,'items':['knights-plate']", "oren", "maelis");
        run.play("attack", "attack", "use mend garrick");
        assertThat(run.events(EffectEvent.Healed.class))
                .extracting(EffectEvent.Healed::amount)
                .containsExactly(14L * 150 / 100);
        assertThat(run.hero(2).mana()).isEqualTo(8 - 1);
        assertThat(run.play("attack").events(CombatEvent.Hurt.class))
                .extracting(CombatEvent.Hurt::damage)
                .containsExactly(9L * 75 / 100);
    }

    @Test
    void theFallenTakeNoEffects() {
        var run = againstDummy(5, "'attack'")
                .heroes("garrick 'hp':1,'items':['heros-feast']", "oren 'hp':10", "wrenna")
                .play(ROUND)
                .play("drink heros-feast");
        assertThat(List.of(run.hero(0).hp(), run.hero(1).hp())).containsExactly(0L, 18L);
    }

    @Test
    void afterRoundTenMonstersHitAQuarterHarderEachRound() {
        var run = againstDummy(4, "'attack'").heroes("garrick", "oren", "wrenna");
        IntStream.range(0, 12).forEach(round -> run.play(ROUND));
        assertThat(run.blowsOf("dummy").subList(9, 12)).containsExactly(4L, 5L, 6L);
    }

    @Test
    void aSummonedMonsterTakesAFreePlaceOfThreeAndWaitsForTheNextRound() {
        var run = againstDummy(0, "'hatch'").play(ROUND);
        assertThat(run.blowsOf("tomb-scarab")).isEmpty();
        assertThat(run.play(ROUND).blowsOf("tomb-scarab")).hasSize(1);
        assertThat(run.play(ROUND).view().monsters())
                .extracting(monster -> monster.who().id())
                .containsExactly("dummy", "tomb-scarab", "tomb-scarab");
        assertThat(run.view().phase()).isEqualTo(Phase.FIGHT);
    }
}
