package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.progression.ProgressEvent;
import org.questrpg.core.testing.Edits;

class FightEndTest {
    private static final QuestCatalog STALEMATE = SmallQuest.with(
            "monsters", List.of(new MonsterTemplate("rock", "Rock", MonsterTemplate.Kind.EXOSKELETON, 1, 0, 9999, 0)));

    @Test // Q27
    void afterRound30EveryStandingFighterLosesMoreEachRound() {
        var fight = party(STALEMATE, hero("bram").withLevel(2), hero("ilse")).meet();
        fight.set("fight.progress.round", 30);

        fight.type("attack", "attack");
        assertThat(fight.events(CombatEvent.Hurt.class)).isEmpty();

        fight.type("attack", "attack", "attack", "attack");
        assertThat(fight.events(QuestEvent.Exhausted.class))
                .extracting(QuestEvent.Exhausted::round)
                .containsExactly(31, 32);
        assertThat(fight.events(CombatEvent.Hurt.class))
                .extracting(hurt -> hurt.target().id() + " " + hurt.damage())
                .containsExactly("bram 10", "ilse 5", "rock 10", "rock 10", "bram 20", "ilse 10", "rock 20", "rock 20");
    }

    @Test // Q27
    void aHeroRegainsBeforeTheExhaustion() {
        var fight = party(Edits.with(STALEMATE, "rules.exhaustionRound", 1), hero("bram"))
                .meet();
        fight.type("attack");
        fight.set("heroes[0].hp", 1);

        fight.type("attack");

        assertThat(fight.hero().hp()).isEqualTo(1);
    }

    @Test // Q27
    void whenBothSidesFallTogetherTheHeroesLose() {
        var fight = party(STALEMATE, hero("bram")).meet();
        fight.set("fight.progress.round", 60);

        fight.type("attack");

        assertThat(fight.events(CombatEvent.Fell.class)).hasSize(2);
        assertThat(fight.view()).returns(0, QuestView::fightsWon).returns(1, QuestView::fightsLost);
    }

    @Test // Q27
    void aFightInWhichNeitherSideCanHurtTheOtherEnds() {
        var fight = party(STALEMATE, hero("bram")).meet();

        fight.type(Collections.nCopies(36, "attack").toArray(String[]::new));

        assertThat(fight.events(CombatEvent.BattleEnded.class))
                .singleElement()
                .returns(36, CombatEvent.BattleEnded::rounds)
                .returns(Battle.Result.ATTACKERS_WON, CombatEvent.BattleEnded::result);
    }

    @Test // Q28
    void aFightGoesOnWhileAnyMonsterHasHp() {
        var fight = party("bram", "ilse").meet();
        fight.set("fight.monsters[0].hp", 1);

        fight.type("attack");

        assertThat(fight.monster().hp()).isZero();
        assertThat(fight.match().inFight()).isTrue();
    }

    @Test // Q28
    void eachStandingHeroGains150CoinsAndTwoExperience() {
        var fight = party("bram", "ilse").meet();

        fight.win();

        assertThat(fight.events(ProgressEvent.Rewarded.class))
                .containsExactly(
                        new ProgressEvent.Rewarded(fight.hero(0).who(), 150, 2),
                        new ProgressEvent.Rewarded(fight.hero(1).who(), 150, 2));
        assertThat(fight.view().heroes()).allMatch(hero -> hero.money() == 950 && hero.experience() == 2);
        assertThat(fight.view().battle()).isEmpty();
    }

    @Test // Q28
    void aFaintedHeroIsRevivedAtHalfHealthAndEarnsNothing() {
        var fight = party(hero("bram").withLevel(3), hero("ilse").withLevel(3)).meet("wyvern", "scorpion");
        fight.set("heroes[1].hp", 0);

        fight.win();

        assertThat(fight.hero(1))
                .returns(150L, HeroView::hp)
                .returns(800L, HeroView::money)
                .returns(0L, HeroView::experience);
        assertThat(fight.events()).endsWith(new QuestEvent.Revived(fight.hero(1).who(), 150));
    }

    @Test // Q28
    void aBountyIsPaidForEachLevelOfEachMonster() {
        var fight = party(
                        SmallQuest.with("rules.bountyPerLevel", 10),
                        hero("bram").withLevel(3),
                        hero("ilse"))
                .meet();

        fight.win();

        assertThat(fight.view().heroes()).extracting(HeroView::money).containsOnly(800L + 150 + 10 * (3 + 3));
    }

    @Test // Q29
    void aLossCostsEachHeroHalfTheirMoneyAndPlayGoesOn() {
        var fight = party(hero("bram").withMoney(801), hero("ilse").withLevel(3).withMoney(1))
                .meet();
        Who bram = fight.hero(0).who();
        Who ilse = fight.hero(1).who();

        fight.lose();

        assertThat(fight.events())
                .endsWith(
                        new QuestEvent.CoinsLost(bram, 400, 401),
                        new QuestEvent.Revived(bram, 100),
                        new QuestEvent.CoinsLost(ilse, 0, 1),
                        new QuestEvent.Revived(ilse, 300));
        assertThat(fight.legal()).contains("move left");
    }

    @Test // Q29
    void heroesWakeStrongerAfterEachLossInARowUntilTheyWin() {
        var game = party("bram");

        game.meet().lose();
        game.meet().lose();
        game.meet().lose();
        assertThat(game.hero().hp()).isEqualTo(300);

        game.meet().win();
        game.meet().lose();
        assertThat(game.hero().hp()).isEqualTo(100);
        assertThat(game.view()).returns(1, QuestView::fightsWon).returns(4, QuestView::fightsLost);
    }

    @Test // Q27, Q29
    void noPartyIsEverStuck() {
        QuestGame hopeless = new QuestGame(Edits.with(STALEMATE, "monsters[0].damage", 60));
        var match = hopeless.start(QuestSetup.of("bram").withGoalLevel(2), Dice.seeded(1));

        while (match.outcome().isEmpty() && match.step() < 20_000) {
            match.apply(QuestBots.neverShop().choose(match.turn()));
        }

        assertThat(match.outcome()).isPresent();
        assertThat(match.view().fightsLost()).isGreaterThan(50);
    }
}
