package org.questrpg.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.board.BoardPlay.annWith;
import static org.questrpg.core.board.BoardPlay.player;
import static org.questrpg.core.board.BoardPlay.table;

import com.google.common.collect.Iterables;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView.MonsterView;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.Stats;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.progression.ProgressEvent;

class BattlesTest {
    @Test // B15
    void thePlayerActsFirstThenEachStandingMonsterInOrder() {
        var game = annWith("fire-bomb").meet("golem", "bat", "goblin");
        assertThat(game.legal()).containsExactly("attack 1", "attack 2", "attack 3", "use fire-bomb", "flee");

        game.type("attack 2");

        assertThat(game.exchanges()).containsExactly("player-1 > bat", "golem > player-1", "goblin > player-1");
        assertThat(game.refusal("attack 2")).isEqualTo("TARGET_DOWN: Bat is already down. Try: attack 1, attack 3.");
    }

    @Test // B15
    void inADuelThePlayersChooseInTurn() {
        var game = duel();

        game.type("attack");
        assertThat(game.view()).returns(0, BoardView::turn).returns(1, BoardView::seat);

        game.type("attack");
        assertThat(game.exchanges()).containsExactly("player-2 > player-1");
        assertThat(game.actor()).isEqualTo("Ann");
    }

    @Test // B16 to B18
    void aNewPlayerMeetsAGoblinWithTheOddsOfTheRuleBook() {
        var game = table("Ann", "Bo").meet("goblin");
        Who goblin = game.view().monsters().get(0).who();

        assertThat(game.battle().choices())
                .containsExactly(
                        new BattleView.Odds("attack 1", Optional.of(goblin), 9200, 6, 9),
                        new BattleView.Odds("flee", Optional.empty(), 6200, 0, 0));
        assertThat(game.battle().threats())
                .containsExactly(new BattleView.Threat(goblin, game.ann().who(), 6700, 1, 1));
    }

    @ParameterizedTest // B16
    @CsvSource({
        "5, 9199, true",
        "5, 9200, false",
        "1000, 9499, true",
        "1000, 9500, false",
        "1, 5499, true",
        "1, 5500, false"
    })
    void agilityDecidesTheChanceToHitUpTo95Percent(int agility, int draw, boolean hits) {
        var game = table("Ann", "Bo").meet("goblin");
        game.set("players[0].agility", agility);
        game.dice.then(Purpose.HIT, draw);

        game.type("attack");

        assertThat(game.exchanges().contains("player-1 > goblin")).isEqualTo(hits);
    }

    @Test // B16
    void noWeaponTakesAStatisticBelowOne() {
        var cursed = new BoardItem.Weapon("sword", "Cursed Sword", 100, -50, -5, -6, BoardItem.Ability.NONE, 0);

        assertThat(table(SmallBoard.with("weapons[0]", cursed), player("Ann"), player("Bo"))
                        .ann()
                        .stats())
                .isEqualTo(new Stats(1, 1, 1));
    }

    @ParameterizedTest // B17
    @CsvSource({"80, 6", "100, 7", "120, 9"})
    void aHitDealsStrengthAgainstDefenseTimesTheRoll(int roll, long damage) {
        var game = table("Ann", "Bo").meet("goblin");
        game.dice.then(Purpose.DAMAGE, roll);

        game.type("attack");

        assertThat(game.blows()).startsWith(damage);
    }

    @Test // B17
    void aHitDealsAtLeastOne() {
        var game = table("Ann", "Bo").meet("golem");
        game.set("battle.monsters[0].defense", 1_000_000);

        game.type("attack");

        assertThat(game.blows()).startsWith(1L);
    }

    @Test // B18
    void theFastestStandingMonsterGivesChase() {
        var game = table("Ann", "Bo").meet("goblin", "bat", "golem");
        assertThat(fleeChance(game)).isEqualTo(5000);

        game.type("attack bat");
        assertThat(fleeChance(game)).isEqualTo(6200);
    }

    @ParameterizedTest // B18
    @CsvSource({"1000, 3, 9000", "5, 1000, 1000"})
    void theChanceToFleeStaysBetween10And90Percent(int own, int monsters, int chance) {
        var game = table("Ann", "Bo").meet("goblin");
        game.set("players[0].agility", own);
        game.set("battle.monsters[0].agility", monsters);

        assertThat(fleeChance(game)).isEqualTo(chance);
    }

    @Test // B18, B20
    void aFailedFlightCostsTheActionAndASuccessfulOneGivesNothing() {
        var game = table("Ann", "Bo").meet("goblin", "goblin");
        game.dice.then(Purpose.FLEE, 6200, 6199);
        game.type("attack");

        game.type("flee");
        assertThat(game.events())
                .startsWith(new BoardEvent.FleeFailed(game.ann().who()));
        assertThat(game.exchanges()).containsExactly("goblin > player-1");

        game.type("flee");
        assertThat(game.events()).startsWith(new CombatEvent.Escaped(game.ann().who()));
        assertThat(game.ann())
                .returns(200L, PlayerView::gold)
                .returns(0L, PlayerView::experience)
                .returns(23L, PlayerView::hp);
        assertThat(game.actor()).isEqualTo("Bo");
    }

    @Test // B18
    void aSmokeBombAlwaysWorks() {
        var game = annWith("smoke-bomb").meet("bat");
        game.dice.always(Purpose.FLEE, false);

        game.type("use smoke-bomb");

        assertThat(game.events(CombatEvent.BattleEnded.class))
                .singleElement()
                .returns(Battle.Result.ESCAPED, CombatEvent.BattleEnded::result);
        assertThat(game.bag()).containsExactly("sword");
    }

    @Test // B19
    void onlyASmokeBombEndsADuelEarlyAndThenNobodyIsRewarded() {
        var game = duel();
        assertThat(game.refusal("flee"))
                .isEqualTo("NOT_NOW: There is no fleeing from a duel, except with an item. Try: attack 1.");

        game.type("attack", "use smoke-bomb");

        assertThat(game.events(ProgressEvent.Rewarded.class)).isEmpty();
        assertThat(game.view().players()).extracting(PlayerView::gold).containsExactly(200L, 301L, 200L);
        assertThat(game.view()).returns(BoardView.Phase.ROLL, BoardView::phase).returns(1, BoardView::turn);
    }

    @Test // B20
    void aBeatenGoblinGives20GoldAnd28Experience() {
        var game = table("Ann", "Bo").meet("goblin");

        game.type("attack");

        assertThat(game.ann()).returns(220L, PlayerView::gold).returns(28L, PlayerView::experience);
    }

    @Test // B20
    void eachMonsterPaysByItsLevelAndMayDropAnItem() {
        var game = annWith("fire-bomb");
        game.set("round", 4);
        game.meet("goblin", "bat", "goblin");
        game.dice.then(Purpose.DROP, 3499, 3500, 0).then(Purpose.PRIZE, 2, 3);

        game.type("use fire-bomb");

        assertThat(game.events())
                .contains(new ProgressEvent.Rewarded(game.ann().who(), 3 * (15 + 5 * 2), 3 * (20 + 8 * 2)));
        assertThat(game.events(BoardEvent.FoundItem.class))
                .extracting(BoardEvent.FoundItem::source)
                .containsOnly(BoardEvent.Source.DROP);
        assertThat(game.bag()).containsExactly("sword", "potion", "smoke-bomb");
    }

    @Test // B20
    void oneMonsterDropsOneItemAtMost() {
        var game = annWith("fire-bomb").meet("goblin");
        game.dice.then(Purpose.DROP, 0, 0).then(Purpose.PRIZE, 2, 2);

        game.type("use fire-bomb");

        assertThat(game.events(BoardEvent.FoundItem.class)).hasSize(1);
    }

    @Test
    void aBattleEndsWithItsMonstersLevel() {
        var game = annWith("smoke-bomb");
        game.set("round", 4);
        game.meet("goblin").type("use smoke-bomb");

        assertThat(game.events(CombatEvent.BattleEnded.class))
                .singleElement()
                .returns(2, CombatEvent.BattleEnded::level);
    }

    @Test // B21, B22
    void aDuelsWinnerTakesHalfTheLosersGoldAnd50ExperienceALevel() {
        var game = duel();
        game.set("players[1].hp", 1);
        Who bo = game.seat(1).who();

        game.type("attack");

        assertThat(game.events())
                .endsWith(
                        new BoardEvent.GoldLost(bo, 150, 151),
                        new ProgressEvent.Rewarded(game.ann().who(), 150, 300),
                        new BoardEvent.Eliminated(bo, 0),
                        new BoardEvent.TurnStarted(game.seat(2).who(), 1));
        assertThat(game.ann()).returns(350L, PlayerView::gold).returns(300L, PlayerView::experience);
    }

    @Test // B21, B22
    void thePlayerWhoWasLandedOnMayWinTooAndThenPlaysNext() {
        var game = duel();
        game.set("players[0].hp", 1);

        game.type("attack", "attack");

        assertThat(game.seat(1)).returns(401L, PlayerView::gold).returns(250L, PlayerView::experience);
        assertThat(game.view().players()).extracting(PlayerView::out).containsExactly(true, false, false);
        assertThat(game.actor()).isEqualTo("Bo");
    }

    @Test // B22
    void aPlayerAtZeroHpIsOutAndHasNoMoreTurns() {
        var game = table("Ann", "Bo", "Cy").meet("golem", "golem");
        game.set("players[0].hp", 1);

        game.type("attack");
        assertThat(game.exchanges()).containsExactly("player-1 > golem", "golem > player-1");
        assertThat(game.ann()).returns(true, PlayerView::out).returns(200L, PlayerView::gold);

        assertThat(game.pass().pass().view()).returns(1, BoardView::turn).returns(2, BoardView::round);
    }

    @ParameterizedTest // B23
    @CsvSource({
        "1, goblin, 1, 7, 1, 2, 3",
        "3, goblin, 1, 7, 1, 2, 3",
        "4, goblin, 2, 9, 2, 3, 3",
        "31, goblin, 11, 37, 18, 12, 11",
        "31, bat, 11, 20, 9, 4, 18",
        "1, bat, 1, 3, 1, 1, 5"
    })
    void monstersGrowWithTheRoundWhoeverMeetsThem(
            int round, String kind, int level, long hp, long strength, long defense, long agility) {
        var game = table(player("Ann").withLevel(20), player("Bo"));
        game.set("round", round);

        MonsterView monster = game.meet(kind).view().monsters().get(0);

        assertThat(monster)
                .isEqualTo(new MonsterView(monster.who(), level, hp, hp, new Stats(strength, defense, agility)));
        assertThat(game.view().monsterLevel()).isEqualTo(level);
    }

    /** Ann, at level 5, has landed on Bo, at level 6 with 301 gold and a Smoke Bomb. Cy looks on. */
    private static BoardPlay duel() {
        return table(
                        player("Ann").withLevel(5),
                        player("Bo").withLevel(6).withGold(301).withItems("smoke-bomb"),
                        player("Cy"))
                .challenge(1);
    }

    private static int fleeChance(BoardPlay game) {
        return Iterables.getLast(game.battle().choices()).chance();
    }
}
