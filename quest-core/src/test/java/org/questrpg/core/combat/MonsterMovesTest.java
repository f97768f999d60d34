package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.heal;
import static org.questrpg.core.combat.Skirmish.strike;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.core.dice.Dice;

/** What monsters do, whom they do it to, and how newcomers fit in. */
class MonsterMovesTest {
    private final Skirmish game = new Skirmish();
    private final Status shell = game.status("shell", "modifiers", Map.of("damageTaken", -50));

    private List<BattleView.Threat> threats() {
        return BattleView.of(game.battle, List.of()).threats();
    }

    @Test
    void aCreatureOpensWithItsStatusesAndPlaysItsMovesFromTheOneThatItsGameSets() {
        Ability crush = ability("crush", strike(300));
        Creature ogre = new Creature(game.rat.who(), 1, 100, 10, 0, 0, List.of(Ability.ATTACK, crush), List.of(shell));
        game.play(stage -> game.battle = Battle.start(game, List.of(game.ann, game.bo), List.of(ogre), stage));
        game.battle.setNextMove(ogre, 3);
        game.battle.face(ogre, 1);

        assertThat(ogre.activeStatuses().has("shell")).isTrue();
        assertThat(game.endRound())
                .containsExactly(
                        new EffectEvent.AbilityUsed(ogre.who(), "crush", "crush", Optional.of(game.bo.who()), 0),
                        new CombatEvent.Hit(ogre.who(), game.bo.who(), 30, 70));
        assertThat(game.battle.nextMove(ogre)).isEqualTo(Ability.ATTACK);
    }

    @Test
    void aMoveForAnAllyGoesToWhoeverHasTheLeastShareOfTheirHpAndTheFirstOfEquals() {
        game.rat.moves = List.of(ability("soothe", heal(5, "target", Target.ALLY)));
        game.bat.raiseForGood(Figure.HP, 100);
        game.rat.setHp(50);
        game.bat.setHp(100);
        game.start();
        assertThat(game.nextMove(game.rat).target()).contains(game.rat.who());

        game.bat.setHp(80);

        assertThat(game.nextMove(game.rat).target()).contains(game.bat.who());
        assertThat(game.endRound())
                .startsWith(
                        new EffectEvent.AbilityUsed(game.rat.who(), "soothe", "soothe", Optional.of(game.bat.who()), 5),
                        new EffectEvent.Healed(game.bat.who(), 5, 85));
    }

    @Test
    void onlyAMoveThatHarmsIsAThreatAndOneOnItsUserHasNoTarget() {
        game.rat.moves = List.of(ability("hide", give("shell", 1, Target.SELF)));
        game.bat.moves = List.of(ability("nip", strike(100), give("shell", 1, Target.FOE)));
        game.start();

        assertThat(game.nextMove(game.rat).target()).isEmpty();
        assertThat(threats())
                .containsExactly(new BattleView.Threat(game.bat.who(), game.bo.who(), Dice.CERTAIN, 10, 10));
    }

    @Test
    void aPersonThreatensWithThePlainBlow() {
        game.play(stage -> game.battle = Battle.start(game, List.of(game.ann), List.of(game.bo), stage));

        assertThat(threats())
                .containsExactly(new BattleView.Threat(game.bo.who(), game.ann.who(), Dice.CERTAIN, 10, 10));
    }

    @Test
    void aMonsterThatIsStunnedOrDownWouldDoNothing() {
        game.start();
        assertThat(game.battle.previewMove(game.bat))
                .extracting(Impact::target, Impact::damage)
                .containsExactly(tuple(game.bo.who(), Damage.of(10)));

        game.play(stage -> game.battle.stun(game.rat, stage));
        game.bat.setHp(0);

        assertThat(game.battle.previewMove(game.rat)).isEmpty();
        assertThat(game.battle.previewMove(game.bat)).isEmpty();
    }

    @Test
    void aStatusThatAMonsterGivesItselfIsShownToLastIntoTheNextOnesMove() {
        game.status("rallied", "modifiers", Map.of("damageDealt", 100));
        game.rat.moves = List.of(ability("rally", give("rallied", 1, Target.ALLIES), strike(100)));
        game.start();

        assertThat(threats()).extracting(BattleView.Threat::maxDamage).containsExactly(20L, 20L);
        game.endRound();
        assertThat(List.of(game.ann.hp(), game.bo.hp())).containsExactly(80L, 80L);
    }

    @Test
    void aNewcomerIsAnnouncedOpensWithItsStatusesAndIsShownToWait() {
        Skirmish.Fighter egg = new Skirmish.Fighter("egg", 2, true);
        egg.opening = List.of(shell);
        egg.moves = List.of(Ability.ATTACK);
        game.start();

        assertThat(game.play(stage -> game.battle.join(game.rat, 2, egg, stage)))
                .containsExactly(new EffectEvent.Joined(egg.who(), 100));
        assertThat(egg.activeStatuses().has("shell")).isTrue();
        assertThat(game.nextMove(egg).skipped()).isTrue();
        assertThat(game.battle.actor()).isSameAs(game.ann);
    }

    @Test
    void aNewcomerOnTheFirstSideLeavesTheOthersTheirMovesAndTargets() {
        Ability crush = ability("crush", strike(300));
        game.rat.moves = List.of(Ability.ATTACK, crush);
        game.start();
        game.battle.setNextMove(game.rat, 1);
        game.battle.face(game.bat, 0);

        game.play(stage -> game.battle.join(game.ann, 2, new Skirmish.Fighter("cy", 2, false), stage));

        assertThat(game.battle.nextMove(game.rat)).isEqualTo(crush);
        assertThat(game.battle.facing(game.bat)).isZero();
        game.endRound();
        assertThat(game.ann.hp()).isEqualTo(60);
    }

    @Test
    void aNewcomerTakesOnlyTheFallensPlaceAndIfThatIsTheActorsDoesNotEndItsTurn() {
        Skirmish.Fighter cy = new Skirmish.Fighter("cy", 0, false);
        game.start();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.play(stage -> game.battle.join(game.bo, 0, cy, stage)))
                .withMessage("that place is taken");

        game.ann.setHp(0);
        game.play(stage -> {
            game.battle.join(game.bo, 0, cy, stage);
            game.battle.give(cy, shell, 1, stage);
        });
        game.endTurn();

        assertThat(game.battle.attackers()).containsExactly(cy, game.bo);
        assertThat(game.battle.actor()).isSameAs(game.bo);
        assertThat(cy.activeStatuses().views(game.mechanics()))
                .extracting(StatusView::turns)
                .containsExactly(1);
    }

    @Test
    void aTaunterIsTheOneToFaceAndCountsAsTheWeakest() {
        game.bat.opening = List.of(game.status("guarding", "taunts", true));
        game.rat.setHp(1);
        game.start();

        assertThat(List.of(game.battle.facing(game.ann), game.battle.weakestOpponent()))
                .containsExactly(1, 1);
        game.bat.setHp(0);
        assertThat(game.battle.weakestOpponent()).isZero();
    }

    @Test
    void aForkKeepsStatusesAndNextMoves() {
        game.rat.opening = List.of(shell);
        game.rat.moves = List.of(Ability.ATTACK, ability("crush", strike(300)));
        game.start();
        game.endRound();
        Skirmish other = new Skirmish();

        Battle fork = game.battle.copy(game, List.of(other.ann, other.bo), List.of(other.rat, other.bat));

        assertThat(fork.progress()).isEqualTo(game.battle.progress());
    }

    @Test
    void storedProgressWithAMoveOrAStackTooManyIsRefused() {
        game.rat.moves = List.of(Ability.ATTACK, Ability.ATTACK);

        assertThatIllegalArgumentException().isThrownBy(() -> resume(2, 1)).withMessage("rat has no move 2");
        assertThatIllegalArgumentException().isThrownBy(() -> resume(1, 2)).withMessage("rat has too much of shell");
        assertThatIllegalArgumentException().isThrownBy(() -> resume(1, 1, 1)).withMessage("rat has too much of shell");
    }

    private void resume(int move, Integer... stacks) {
        List<FighterProgress.HeldStatus> held =
                Lists.transform(List.of(stacks), count -> new FighterProgress.HeldStatus("shell", 0, count));
        FighterProgress rat = new FighterProgress(1, move, 0, false, List.of(), held);
        Battle.resume(game, List.of(game.ann), List.of(game.rat), new Battle.Progress(1, 0, List.of(), List.of(rat)));
    }
}
