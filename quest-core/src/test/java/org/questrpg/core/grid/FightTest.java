package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MonsterView;

class FightTest {
    @Test // Q18
    void thereIsAMonsterForEachHeroAtTheHighestHerosLevel() {
        var fight = party(hero("bram"), hero("ilse").withLevel(3)).meet("scorpion", "wyvern");

        assertThat(fight.view().monsters())
                .containsExactly(
                        new MonsterView(
                                new Who(true, 0, "scorpion", "Scorpion"),
                                MonsterTemplate.Kind.EXOSKELETON,
                                3,
                                300,
                                300,
                                4800,
                                4800,
                                2600,
                                2600,
                                500,
                                500),
                        new MonsterView(
                                new Who(true, 1, "wyvern", "Wyvern"),
                                MonsterTemplate.Kind.DRAGON,
                                3,
                                300,
                                300,
                                6100,
                                6100,
                                1100,
                                1100,
                                900,
                                900));
    }

    @ParameterizedTest // Q18
    @CsvSource({"2, whelp, 6800, 1000, 800", "5, wyvern, 10100, 1800, 900"})
    void aLevelWithNoMonstersScalesUpThoseOfTheNearestLowerOne(
            int level, String id, long damage, long defense, long dodge) {
        assertThat(party(hero("bram").withLevel(level)).meet().monster())
                .returns(id, monster -> monster.who().id())
                .returns(100L * level, MonsterView::hp)
                .returns(damage, MonsterView::damage)
                .returns(defense, MonsterView::defense)
                .returns(dodge, MonsterView::dodge);
    }

    @Test // Q18
    void withNoLowerLevelTheLowestIsScaledDown() {
        var catalog = SmallQuest.with("monsters", SmallQuest.CATALOG.monsters().subList(3, 5));

        assertThat(party(catalog, hero("bram")).meet("wyvern").monster())
                .returns(1, MonsterView::level)
                .returns(2000L, MonsterView::damage)
                .returns(300L, MonsterView::defense);
    }

    @Test // Q19, Q20
    void theHeroesActInOrderThenTheMonstersEachAgainstTheOneOpposite() {
        var fight = party("bram", "ilse", "cedric").meet("whelp", "beetle", "wisp");

        fight.type("attack", "attack", "attack");

        assertThat(fight.exchanges())
                .containsExactly(
                        "bram > whelp",
                        "ilse > beetle",
                        "cedric > wisp",
                        "whelp > bram",
                        "beetle > ilse",
                        "wisp > cedric");
    }

    @ParameterizedTest // Q19
    @ValueSource(
            strings = {"attack 1", "cast frost 1", "drink bram salve", "equip bram axe", "equip bram knights-plate"})
    void aHeroDoesExactlyOneThingARound(String action) {
        var fight = party(
                        hero("bram").withItems("knife", "axe", "jerkin", "knights-plate", "salve", "frost"),
                        hero("ilse"))
                .meet();

        fight.type(action);

        assertThat(fight.view().battle().orElseThrow().actor().id()).isEqualTo("ilse");
    }

    @Test // Q19
    void onlyTheHeroWhoseTurnItIsMayActAndNobodyMayFlee() {
        var fight = party(hero("bram").withItems("frost", "salve"), hero("ilse").withItems("salve"))
                .meet();

        assertThat(fight.legal())
                .containsExactly("attack 1", "attack 2", "cast frost 1", "cast frost 2", "drink bram salve");
        assertThat(fight.refusal("drink ilse salve")).isEqualTo("NOT_NOW: It is Bram's turn. Try: drink bram salve.");
        assertThat(fight.refusal("move left"))
                .isEqualTo("NOT_NOW: There is no running from a fight. Try: attack 1, cast frost 1, drink bram salve.");
    }

    @Test // Q19, Q20
    void thoseWhoAreDownDoNotActAndWhoeverFacedThemTurnsToTheFirstOneStanding() {
        var fight = party("bram", "ilse", "cedric").meet("whelp", "beetle", "wisp");
        fight.set("fight.monsters[0].hp", 0);
        fight.set("heroes[2].hp", 0);

        fight.type("attack", "attack");

        assertThat(fight.exchanges()).containsExactly("bram > beetle", "ilse > beetle", "beetle > ilse", "wisp > bram");
    }

    @Test // Q20
    void aHeroMayNameAnyMonsterThatIsStanding() {
        var fight = party("bram", "ilse", "cedric").meet("whelp", "beetle", "wisp");
        fight.set("fight.monsters[1].hp", 0);
        assertThat(fight.refusal("attack 2"))
                .isEqualTo("TARGET_DOWN: Beetle is already down. Try: attack 1, attack 3.");

        fight.type("attack 3");

        assertThat(fight.exchanges()).containsExactly("bram > wisp");
    }

    @Test // Q21, Q23
    void anAttackIsWorthATwentiethOfStrengthAndWeaponLessTheMonstersDefense() {
        var fight = party(hero("bram").withItems("short-sword")).meet("beetle");

        fight.type("attack");

        assertThat(fight.hero().attack()).isEqualTo(60);
        assertThat(fight.events())
                .startsWith(
                        new CombatEvent.Hit(fight.hero().who(), fight.monster().who(), 48, 52));
    }

    @Test // Q21
    void bareHandsAddNothing() {
        assertThat(party("bram").hero().attack()).isEqualTo(42);
    }

    @Test // Q22
    void dexterityAddsToTheBaseThatASpellDraws() {
        var fight = party(hero("ilse").withItems("frost")).meet("wisp");
        fight.dice.then(Purpose.DAMAGE, 70);

        fight.type("cast frost");

        assertThat(fight.blows()).startsWith(76L - 3);
    }

    @Test // Q22, Q24
    void aSpellThatMissesCostsItsManaAndWeakensNothing() {
        var fight = party(hero("ilse").withItems("frost"), hero("bram")).meet("whelp", "wisp");
        fight.dice.then(Purpose.HIT, false);
        Who ilse = fight.hero().who();
        Who whelp = fight.monster().who();

        fight.type("cast frost");

        assertThat(fight.events())
                .containsExactly(
                        new QuestEvent.SpellCast(ilse, "frost", "Frost", Element.ICE, whelp, 620),
                        new CombatEvent.Missed(ilse, whelp));
        assertThat(fight.monster().damage()).isEqualTo(3400);
    }

    @Test // Q22
    void aSpellNeedsItsMana() {
        var fight = party(hero("bram").withItems("frost")).meet();

        fight.set("heroes[0].mana", 99);
        assertThat(fight.refusal("cast frost"))
                .isEqualTo("NOT_ENOUGH_MANA: Bram has 99 mana and Frost costs 100. Try: attack 1.");

        fight.set("heroes[0].mana", 100);
        assertThat(fight.legal()).contains("cast frost 1");
    }

    @ParameterizedTest // Q23
    @CsvSource({"attack, 7599, true", "attack, 7600, false", "cast frost, 7599, true", "cast frost, 7600, false"})
    void aMonsterDodgesAttacksAndSpellsWithItsDodgeChance(String blow, int draw, boolean lands) {
        var fight = party(hero("ilse").withItems("frost")).meet("wisp");
        fight.dice.then(Purpose.HIT, draw);

        fight.type(blow);

        assertThat(fight.monster().hp() < 100).isEqualTo(lands);
    }

    @Test // Q23, Q25
    void aBlowNeverHeals() {
        var fight = party(
                        SmallQuest.with("monsters[0].defense", 500),
                        hero("bram").withItems("knights-plate"))
                .meet("whelp");

        fight.type("attack");

        assertThat(fight.blows()).containsExactly(0L, 0L);
    }

    @Test // Q24
    void iceLowersDamageByATenthOfWhatIsLeft() {
        var fight = party(hero("ilse").withItems("frost")).meet("whelp");
        fight.dice.always(Purpose.DAMAGE, 20);
        Who whelp = fight.monster().who();

        fight.type("cast frost", "cast frost");

        assertThat(fight.events(QuestEvent.Weakened.class))
                .containsExactly(
                        new QuestEvent.Weakened(whelp, Element.ICE, 3400, 3060),
                        new QuestEvent.Weakened(whelp, Element.ICE, 3060, 2754));
        assertThat(fight.blows()).containsExactly(16L, 30L, 16L, 27L);
    }

    @Test // Q24
    void fireLowersDefenseAfterItsOwnBlowAndLightningLowersDodge() {
        var fight = party(hero("ilse").withItems("ember", "spark")).meet("beetle");
        fight.dice.always(Purpose.DAMAGE, 20);

        fight.type("cast ember", "cast spark");

        assertThat(fight.blows()).containsExactly(21L - 12, 26L, 21L - 10, 26L);
        assertThat(fight.monster())
                .returns(2600L, MonsterView::damage)
                .returns(1080L, MonsterView::defense)
                .returns(1200L, MonsterView::fullDefense)
                .returns(360L, MonsterView::dodge)
                .returns(400L, MonsterView::fullDodge);
    }

    @Test // Q24
    void aMonsterThatASpellFellsIsNotWeakened() {
        var fight = party(hero("ilse").withItems("ember")).meet("wisp");
        fight.dice.then(Purpose.DAMAGE, 120);

        fight.type("cast ember");

        assertThat(fight.view().fightsWon()).isEqualTo(1);
        assertThat(fight.events(QuestEvent.Weakened.class)).isEmpty();
    }

    @ParameterizedTest // Q25
    @CsvSource({"638, 1276", "500, 1000", "3749, 7498", "3751, 7500", "0, 0"})
    void aHeroDodgesOnePercentForEach50AgilityUpTo75(int agility, int dodge) {
        var fight = party("bram").meet();
        fight.set("heroes[0].agility", agility);

        assertThat(fight.hero().dodge()).isEqualTo(dodge);
        assertThat(fight.view().battle().orElseThrow().threats().get(0).chance())
                .isEqualTo(Dice.CERTAIN - dodge);
    }

    @Test // Q25
    void armorTakesItsReductionOffEachBlowThatIsNotDodged() {
        var fight = party(hero("bram").withItems("jerkin")).meet("whelp");
        fight.dice.then(Purpose.HIT, 9999, 8724, 9999, 8723);

        fight.type("attack", "attack");

        assertThat(fight.blows()).containsExactly(24L);
    }

    @Test // Q25
    void aHeroFaintsAtZeroHpAndTheOthersFightOn() {
        var fight = party("bram", "ilse").meet("whelp", "wisp");
        fight.set("heroes[0].hp", 30);

        fight.type("attack", "attack");

        assertThat(fight.events(CombatEvent.Fell.class))
                .containsExactly(new CombatEvent.Fell(fight.hero().who()));
        assertThat(fight.hero().hp()).isZero();
        assertThat(fight.view().battle().orElseThrow().actor().id()).isEqualTo("ilse");
    }

    @Test // Q26
    void aStandingHeroRegainsATwentiethOfFullHpAndManaEachRound() {
        var fight = party(hero("bram").withLevel(3)).meet();
        fight.set("heroes[0].hp", 40);
        fight.set("heroes[0].mana", 0);
        fight.dice.always(Purpose.HIT, false);

        fight.type("attack");

        assertThat(fight.hero()).returns(55L, HeroView::hp).returns(7L, HeroView::mana);
        assertThat(fight.events()).endsWith(new QuestEvent.Regained(fight.hero().who(), 15, 7, 55, 7));
    }

    @Test // Q26
    void nothingIsRegainedInTheRoundThatEndsTheFight() {
        var fight = party("bram").meet();
        fight.set("heroes[0].hp", 40);

        fight.win();

        assertThat(fight.hero()).returns(40L, HeroView::hp).returns(120L, HeroView::mana);
    }

    @Test
    void theOddsOfEachBlowAndEachThreatAreShown() {
        var fight =
                party(hero("ilse").withItems("frost", "jerkin"), hero("bram")).meet("whelp", "wisp");
        fight.set("fight.monsters[0].hp", 0);
        Who wisp = fight.view().monsters().get(1).who();

        BattleView battle = fight.view().battle().orElseThrow();

        assertThat(battle.choices())
                .containsExactly(
                        new BattleView.Odds("attack 2", Optional.of(wisp), 7600, 18, 18),
                        new BattleView.Odds("cast frost 2", Optional.of(wisp), 7600, 18, 84));
        assertThat(battle.threats())
                .containsExactly(new BattleView.Threat(wisp, fight.hero(1).who(), 8724, 28, 28));
    }
}
