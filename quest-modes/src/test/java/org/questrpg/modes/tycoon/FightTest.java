package org.questrpg.modes.tycoon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.questrpg.core.Reason;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** T16 to T21. */
class FightTest {

    @Test
    void aSetupStartsTheFightThatItNamesWithItsStatuses() {
        var match = TycoonModule.INSTANCE
                .game()
                .start(
                        Table.setup(
                                "{'players':[{'name':'Ann','position':2,'statuses':['poison']},{'name':'Bo','lands':{'a2':'camp'}}],'fight':['wolf','wolf']}"),
                        Dice.seeded(1));
        assertThat(match.view().fight()).contains(FightKind.GUARDIANS);
        var battle = match.view().battle().orElseThrow();
        assertThat(battle.defenders()).extracting(foe -> foe.who().id()).containsExactly("wolf", "wolf");
        assertThat(battle.attackers().get(0).statuses())
                .extracting(status -> status.id())
                .containsExactly("poison");
    }

    @Test
    void aGoblinGrowsWithTheRoundAndWithTheLandThatItGuards() {
        BoardView.MonsterView wild =
                Table.inRound(1, "", "").go(1).view().monsters().get(0);
        assertThat(wild.hp()).isEqualTo(17);
        assertThat(wild.stats()).isEqualTo(new BoardView.Stats(6, 3, 4));
        BoardView.MonsterView guardian = Table.inRound(9, "", "'lands':{'a1':'castle'}")
                .go(1)
                .play("fight")
                .view()
                .monsters()
                .get(0);
        assertThat(guardian.hp()).isEqualTo(57);
        assertThat(guardian.stats()).isEqualTo(new BoardView.Stats(17, 10, 9));
    }

    @Test
    void eachMonsterOfAPackStartsOneMoveFurther() {
        Table table = Table.inRound(1, "'position':6", "");
        table.dice.then(Purpose.OTHER, 1);
        assertThat(table.go(1).view().battle().orElseThrow().defenders())
                .extracting(goblin ->
                        goblin.hp() + " " + goblin.nextMove().orElseThrow().id())
                .containsExactly("9 pickpocket", "9 attack", "9 pickpocket");
    }

    @Test
    void aNewPlayerHitsAGoblin85TimesIn100For8OrLungesFor12OrAfterGuardFor19() {
        Table table = Table.inRound(1, "", "").go(1);
        assertThat(table.view().battle().orElseThrow().choices().get(0).chance())
                .isEqualTo(8500);
        assertThat(table.play("attack", "use lunge").blowsOf("Ann")).containsExactly(8L, 12L);
        assertThat(Table.inRound(1, "", "").go(1).play("use guard", "use lunge").blowsOf("Ann"))
                .containsExactly(19L);
    }

    @Test
    void aStunnedMonsterLosesItsShownMove() {
        Table table = Table.inRound(1, "'items':['hammer']", "").go(1).play("use stagger");
        assertThat(table.blowsOf("Goblin")).isEmpty();
        assertThat(table.view()
                        .battle()
                        .orElseThrow()
                        .defenders()
                        .get(0)
                        .nextMove()
                        .orElseThrow()
                        .id())
                .isEqualTo("pickpocket");
    }

    @Test
    void anAbilityWaitsForItsCooldownAndHealingForAWound() {
        Table.inRound(1, "'items':['potion']", "")
                .go(1)
                .refuses("use potion", Reason.NO_EFFECT)
                .refuses("use sweep", Reason.NOT_OWNED)
                .play("use guard")
                .refuses("use guard", Reason.NOT_NOW);
    }

    @Test
    void afterSixExchangesNobodyWinsOrLearnsAndWoundsLast() {
        Table table = Table.inRound(1, "'hp':20", "").go(1);
        table.dice.always(Purpose.HIT, false);
        table.attackUntilItEnds();
        assertThat(table.events(CombatEvent.Missed.class)).hasSize(12);
        assertThat(table.view().seat()).isEqualTo(1);
        assertThat(table.ann().hp()).isEqualTo(20);
        assertThat(table.ann().fights()).isZero();
    }

    @Test
    void beatenMonstersPayByTheirLevelAndEnoughFightsAreALevel() {
        Table table = Table.inRound(5, "'level':20,'hp':50", "")
                .mod("'rules':{'fightsPerLevel':1}")
                .go(2)
                .attackUntilItEnds();
        assertThat(table.events(TycoonEvent.Looted.class))
                .extracting(TycoonEvent.Looted::gold)
                .containsExactly(2 * (20 + 10 * 2L));
        assertThat(table.ann().level()).isEqualTo(21);
        assertThat(table.ann().hp()).isEqualTo(50 - table.blowsOf("Goblin").get(0) + 6);
        assertThat(Table.inRound(1, "", "").go(1).attackUntilItEnds().ann().level())
                .isEqualTo(1);
    }

    @Test
    void losingToGuardiansCostsTwiceTheTollThenHalfOnesGoldAndTheNextTurn() {
        Table table = Table.inRound(1, "'hp':1,'gold':454", "'position':15,'lands':{'a1':'camp'}");
        long hoard = table.view().hoard();
        table.go(1).play("fight", "attack");
        assertThat(table.ann().gold()).isEqualTo(200);
        assertThat(table.view().hoard()).isEqualTo(hoard + 200);
        assertThat(table.ann().hp()).isEqualTo(30);
        assertThat(table.ann().fights()).isEqualTo(1);
        table.go(1);
        assertThat(table.view().round()).isEqualTo(2);
        assertThat(table.view().seat()).isEqualTo(1);
    }

    private static Table duel(String ann, String bo) {
        return Table.inRound(4, ann, "'position':2," + bo)
                .mod("'rules':{'underdogPercent':0}")
                .roll(1, 2)
                .play("duel bo");
    }

    @Test
    void aDuelHasNoFleeingAndItsWinnerTakesHalfTheGoldAndALandBelowACastle() {
        Table table = duel("", "'hp':1,'lands':{'c1':'tower','c2':'camp','d1':'castle'}")
                .refuses("flee", Reason.NOT_NOW)
                .play("attack");
        assertThat(table.legal()).containsExactly("take c1", "take c2");
        assertThat(table.ann().gold()).isEqualTo(300 + 155);
        assertThat(table.play("take c1").land("c1").owner()).contains(0);
        assertThat(table.bo().hp()).isEqualTo(30);
        assertThat(table.view().seat()).isEqualTo(1);
    }

    @Test
    void aDefenderWhoWinsPicksTheSpoils() {
        Table table =
                duel("'hp':1,'lands':{'c1':'camp','c2':'camp'}", "'gold':0").play("attack", "attack");
        assertThat(table.view().seat()).isEqualTo(1);
        assertThat(table.play("take c2").land("c2").owner()).contains(1);
        assertThat(table.bo().gold()).isEqualTo(150);
        assertThat(table.ann().missesTurn()).isFalse();
    }

    @Test
    void theBossLandsAsRound17StartsWithItsHpTimesThePlayers() {
        Table table = Table.inRound(16, "'position':15", "'position':15", "'position':15")
                .mod("'rules':{'underdogPercent':0}")
                .go(1)
                .go(1);
        assertThat(table.view().boss()).isEmpty();
        assertThat(table.go(1).view().boss().orElseThrow().hp()).isEqualTo(50 * 3);
    }

    @Test
    void theBossFightsThreeExchangesPaysForItsWoundsAndKeepsThem() {
        Table table = Table.inRound(17, "'level':20", "")
                .mod("'rules':{'bossGold':6}")
                .roll(1, 2)
                .play("challenge")
                .attackUntilItEnds();
        long wounds = table.blowsOf("Ann").stream().mapToLong(Long::longValue).sum();
        assertThat(table.blowsOf("Ann")).hasSize(3);
        assertThat(table.ann().gold()).isEqualTo(300 + 6 * wounds);
        assertThat(table.ann().position()).isZero();
        assertThat(table.view().boss().orElseThrow().hp()).isEqualTo(100 - wounds);
    }

    @Test
    void theBossPaysBeforeADefeatTakesItsHalf() {
        Table table = Table.inRound(17, "'hp':1", "")
                .mod("'rules':{'bossGold':6}")
                .roll(1, 2)
                .play("challenge", "attack");
        assertThat(table.ann().gold()).isEqualTo((300 + 6 * table.blowsOf("Ann").get(0)) / 2);
    }

    @Test
    void theSlayerTakesTheHoard() {
        Table table = Table.inRound(17, "'level':200", "")
                .mod("'rules':{'bossGold':6,'hoard':500}")
                .roll(1, 2)
                .play("challenge", "attack");
        assertThat(table.ann().gold()).isEqualTo(300 + 6 * 100 + 500);
        table.roll(1, 2, 3).refuses("challenge", Reason.NOT_NOW);
    }
}
