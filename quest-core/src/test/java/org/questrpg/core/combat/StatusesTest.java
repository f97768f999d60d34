package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.cleanse;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.hurt;
import static org.questrpg.core.combat.Skirmish.mana;
import static org.questrpg.core.combat.Skirmish.money;
import static org.questrpg.core.combat.Skirmish.strike;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;
import org.questrpg.core.Action;
import org.questrpg.core.Stage;
import org.questrpg.core.State;

class StatusesTest {
    private final Skirmish game = new Skirmish();

    @Test
    void turnsCountTheBearersOwnAfterTheOneInWhichItWasGiven() {
        game.status("keen");
        game.start();
        game.use(give("keen", 1, Target.ALLIES));

        game.endTurn();
        assertThat(game.endTurn()).startsWith(new EffectEvent.StatusEnded(game.bo.who(), "keen", "keen"));
        assertThat(game.ann.activeStatuses().has("keen")).isTrue();
        game.endTurn();
        assertThat(game.ann.activeStatuses().has("keen")).isFalse();
    }

    @Test
    void aSecondGivingKeepsTheLongerTimeAndAddsAStackUpToTheMost() {
        game.status("frenzy", "maxStacks", 2, "modifiers", Map.of("damageDealt", 20));
        game.start();

        game.use(give("frenzy", 3, Target.FOE), give("frenzy", 1, Target.FOE), give("frenzy", 2, Target.FOE));

        assertThat(game.rat.activeStatuses().views(game.mechanics()))
                .extracting(StatusView::turns, StatusView::stacks)
                .containsExactly(tuple(3, 2));
        assertThat(game.rat.activeStatuses().total(Modifier.DAMAGE_DEALT)).isEqualTo(40);
    }

    @Test
    void aCleanseTakesHarmfulStatusesButNotThoseOfGear() {
        game.rat.setLastingStatuses(List.of(game.status("curse", "harmful", true)));
        game.rat.opening = List.of(game.status("poison", "harmful", true), game.status("shell"));
        game.start();

        game.use(cleanse());

        assertThat(game.rat.activeStatuses().views(game.mechanics()))
                .extracting(StatusView::id)
                .containsExactly("curse", "shell");
    }

    @Test
    void aStunnedTurnStillFiresItsTriggersAndCostsAMonsterItsMove() {
        game.status("stunned", "stuns", true);
        game.rat.opening = List.of(game.trigger("poison", Trigger.TURN_START, hurt(8, Target.SELF)));
        game.rat.moves = List.of(ability("crush", strike(300)), ability("nip", strike(10)));
        game.start();
        game.use(give("stunned", 1, Target.FOE));
        assertThat(game.nextMove(game.rat).skipped()).isTrue();

        assertThat(game.endRound()).contains(new CombatEvent.LostAction(game.rat.who()));

        assertThat(List.of(game.ann.hp(), game.rat.hp())).containsExactly(100L, 92L);
        assertThat(game.nextMove(game.rat).id()).isEqualTo("nip");
    }

    @Test
    void aTaunterDrawsEveryMoveAtOneFoe() {
        Status guarding = game.status("guarding", "taunts", true);
        game.bo.opening = List.of(guarding);
        game.bat.opening = List.of(guarding);
        game.start();

        assertThat(game.battle.targets(Ability.ATTACK)).containsExactly(1);
        assertThat(game.battle.checkTarget(0).orElseThrow().message()).isEqualTo("bat taunts, and must be the target.");
        game.endRound();
        assertThat(List.of(game.ann.hp(), game.bo.hp())).containsExactly(100L, 80L);
    }

    @Test
    void afterABlowComeHitStruckAndKillAndATriggerFiresNoOther() {
        Status counter = game.trigger("counter", Trigger.STRUCK, strike(50));
        game.ann.setLastingStatuses(List.of(
                game.trigger("bounty", Trigger.KILL, money(3)), game.trigger("thirst", Trigger.HIT, mana(1)), counter));
        game.rat.opening = List.of(counter);
        game.rat.setHp(15);
        game.start();

        assertThat(game.use(strike(100), strike(100)))
                .filteredOn(EffectEvent.Triggered.class::isInstance)
                .extracting("status")
                .containsExactly("thirst", "counter", "thirst", "bounty");
        assertThat(game.ann.hp()).isEqualTo(95);
    }

    @Test
    void aDodgeTheStartAndAWinFireTheirTriggersAndThenTheFightsStatusesEnd() {
        game.status("phased", "modifiers", Map.of("dodge", 100));
        game.ann.setLastingStatuses(List.of(
                game.trigger("veil", Trigger.FIGHT_START, give("phased", 0, Target.SELF)),
                game.trigger("riposte", Trigger.DODGED, hurt(100, Target.FOES)),
                game.trigger("purse", Trigger.FIGHT_WON, money(3))));
        game.start();

        game.endRound();

        assertThat(game.battle.result()).contains(Battle.Result.ATTACKERS_WON);
        assertThat(game.ann.money).isEqualTo(3);
        assertThat(game.ann.activeStatuses().views(game.mechanics()))
                .extracting(StatusView::id)
                .containsExactly("veil", "riposte", "purse");
    }

    @Test
    void aFightOfTheForeverStunnedIsDrawn() {
        List<Status> stone = List.of(game.status("stone", "stuns", true));
        List.of(game.ann, game.bo, game.rat, game.bat).forEach(fighter -> fighter.opening = stone);

        game.start();

        assertThat(game.battle.result()).contains(Battle.Result.DRAWN);
        assertThat(game.battle.round()).isEqualTo(51);
    }

    @Test
    void statusesCooldownsMovesAndFacingLastThroughStoredProgress() {
        game.status("frenzy", "maxStacks", 2);
        game.rat.moves = List.of(Ability.ATTACK, ability("crush", strike(300)));
        game.start();
        game.battle.face(game.rat, 1);
        game.play(stage -> game.battle.use(
                new Ability(
                        "howl", "Howl", 0, 3, List.of(give("frenzy", 4, Target.FOES), give("frenzy", 1, Target.FOE))),
                0,
                stage));
        game.endRound();
        Battle.Progress progress = game.battle.progress();
        BattleView view = BattleView.of(game.battle, List.of());

        Battle resumed = Battle.resume(game, List.of(game.ann, game.bo), List.of(game.rat, game.bat), progress);

        assertThat(progress.fighters()).extracting(FighterProgress::place).containsExactly(0, 2, 3);
        assertThat(resumed.progress()).isEqualTo(progress);
        assertThat(BattleView.of(resumed, List.of())).isEqualTo(view);
    }

    @Test
    void changingGearInAFightKeepsTheFightsStatusesUnlessTheGearGivesThem() {
        Status keen = game.status("keen");
        game.ann.setLastingStatuses(List.of(game.status("old")));
        game.ann.opening = List.of(game.status("poison"), keen);
        game.start();

        game.ann.setLastingStatuses(List.of(keen));

        assertThat(game.ann.activeStatuses().views(game.mechanics()))
                .extracting(StatusView::id, StatusView::lasting)
                .containsExactly(tuple("keen", true), tuple("poison", false));
    }

    @Test
    void aFighterWhomATriggerFellsAtTheStartOfTheTurnDoesNotAct() {
        game.rat.opening = List.of(game.trigger("doom", Trigger.TURN_START, hurt(100, Target.SELF)));
        game.start();

        game.endRound();

        assertThat(List.of(game.ann.hp(), game.bo.hp())).containsExactly(100L, 90L);
    }

    @Test
    void atMostTwoThousandTriggersFireBetweenTwoChoices() {
        Status.Reaction tip = new Status.Reaction(Trigger.FIGHT_START.key(), List.of(money(1)));
        game.ann.opening = List.of(game.status("tips", "triggers", Collections.nCopies(2001, tip)));

        game.start();

        assertThat(game.ann.money).isEqualTo(2000);
    }

    @Test
    void aForkCannotShareRulesThroughWhichItCouldChangeTheRealMatch() {
        abstract class Formulas implements State<Action, String>, CombatRules {}
        abstract class Counting extends Formulas {
            @Override
            public void endRound(Battle battle, Stage stage) {}
        }

        assertThat(SharedRules.areHarmless(Formulas.class)).isTrue();
        assertThat(SharedRules.areHarmless(Counting.class)).isFalse();
        Battle battle = Battle.resume(
                Mockito.mock(Counting.class, Mockito.CALLS_REAL_METHODS),
                List.of(game.ann),
                List.of(game.rat),
                new Battle.Progress(1, 0, List.of()));
        assertThatThrownBy(() -> battle.copy(List.of(game.ann), List.of(game.rat)))
                .hasMessageContaining("copy(rules, attackers, defenders)");
    }
}
