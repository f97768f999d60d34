package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.cleanse;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.heal;
import static org.questrpg.core.combat.Skirmish.hurt;
import static org.questrpg.core.combat.Skirmish.money;
import static org.questrpg.core.combat.Skirmish.raise;
import static org.questrpg.core.combat.Skirmish.strike;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.dice.Dice;

/** What the actor may choose, what it is shown to do, and how it is told. */
class ChoicesTest {
    private final Skirmish game = new Skirmish();
    private final Status keen = game.status("keen", "modifiers", Map.of("damageDealt", 100));
    private final Ability mend = ability("mend", heal(20, "target", Target.ALLY));

    private List<Impact> preview(Effect... effects) {
        Ability ability = ability("skill", effects);
        return game.battle.preview(ability, game.battle.targets(ability).get(0));
    }

    @Test
    void anAbilityMustBeTheActorsOwn() {
        game.abilities.addAll(List.of(mend, ability("smite", strike(100))));
        game.ann.known = List.of(mend);
        game.start();

        assertThat(game.battle.checkAbility("mend", 1)).isEmpty();
        assertThat(game.battle.checkAbility("mend", 2)).map(Refusal::message).contains("There is no ally 3.");
        assertThat(game.battle.checkAbility("smite", 0))
                .isEqualTo(Refusal.because(Reason.NOT_OWNED, "ann cannot use smite."));
        assertThat(game.battle.checkAbility("mendd", 0))
                .map(Refusal::message)
                .contains("There is no ability \"mendd\". Did you mean \"mend\"?");
        game.endTurn();
        assertThat(game.battle.checkAbility("mendd", 0)).map(Refusal::message).contains("bo has no abilities.");
    }

    @Test
    void theTargetsAreThoseStandingOnTheSideThatIsPicked() {
        game.rat.setHp(0);
        game.start();

        assertThat(game.battle.targets(Ability.ATTACK)).containsExactly(1);
        assertThat(game.battle.targets(mend)).containsExactly(0, 1);
    }

    @Test
    void aTaunterInTheFirstPlaceIsTheOnlyTarget() {
        game.rat.opening = List.of(game.status("guarding", "taunts", true));
        game.start();

        assertThat(game.battle.targets(Ability.ATTACK)).containsExactly(0);
        assertThat(game.battle.checkTarget(1)).map(Refusal::reason).contains(Reason.BLOCKED);
    }

    @Test
    void aPickedAllyIsHealedThoughAnotherIsWorseHurtAndAsWasShown() {
        game.ann.setHp(10);
        game.bo.setHp(85);
        game.start();

        assertThat(game.battle.preview(mend, 1))
                .containsExactly(new Impact(game.bo.who(), Dice.CERTAIN, Damage.NONE, 0, 15, List.of(), List.of()));
        assertThat(game.play(stage -> game.battle.use(mend, 1, stage)))
                .containsExactly(
                        new EffectEvent.AbilityUsed(game.ann.who(), "mend", "mend", Optional.of(game.bo.who()), 5),
                        new EffectEvent.Healed(game.bo.who(), 15, 100));
    }

    @Test
    void anAllyWhomNobodyPickedIsTheWorstHurt() {
        game.bo.setHp(50);
        game.start();

        assertThat(preview(strike(100), heal(5, "target", Target.ALLY), heal(7, "target", Target.ALLY)))
                .extracting(Impact::target, Impact::healing)
                .containsExactly(tuple(game.rat.who(), 0L), tuple(game.bo.who(), 12L));
        game.use(strike(100), heal(5, "target", Target.ALLY));
        assertThat(game.bo.hp()).isEqualTo(55);
    }

    @Test
    void aStatusIsShownWithItsChanceAndOnlyASureOneChangesTheNextBlow() {
        game.start();

        assertThat(preview(give("keen", 1, Target.SELF), strike(100)))
                .extracting(Impact::gives, Impact::chance, Impact::damage)
                .containsExactly(
                        tuple(List.of("keen"), Dice.CERTAIN, Damage.NONE),
                        tuple(List.of(), Dice.CERTAIN, Damage.of(20)));
        assertThat(preview(give("keen", 1, Target.SELF, "chance", 30), strike(100)))
                .extracting(Impact::chance, Impact::damage)
                .containsExactly(tuple(3000, Damage.NONE), tuple(Dice.CERTAIN, Damage.of(10)));
    }

    @Test
    void aHurtOfNothingIsNeitherShownNorTold() {
        Effect nothing = hurt(50, Target.FOE, "of", "damage");
        game.start();

        assertThat(preview(nothing)).isEmpty();
        assertThat(game.use(nothing, heal(5), raise(Figure.AGILITY, -1)))
                .hasOnlyElementsOfType(EffectEvent.AbilityUsed.class);
    }

    @Test
    void aChoicesOddsAreThoseOfItsTargetAndListImpactsOnlyIfThereIsMoreToSay() {
        game.start();

        assertThat(BattleView.Odds.of("jab", game.battle, ability("jab", strike(50)), 1))
                .isEqualTo(new BattleView.Odds("jab", Optional.of(game.bat.who()), Dice.CERTAIN, 5, 5));
        assertThat(BattleView.Odds.of("hex", game.battle, ability("hex", strike(50), give("keen", 1, Target.FOE)), 1)
                        .impacts())
                .hasSize(1);
        assertThat(BattleView.Odds.of("bleed", game.battle, ability("bleed", hurt(3, Target.SELF), strike(50)), 1)
                        .maxDamage())
                .isEqualTo(5);
    }

    @Test
    void aStatusIsToldOfOnlyWhenItChangesSomething() {
        game.start();

        assertThat(game.use(
                        give("keen", 2, Target.FOE),
                        give("keen", 1, Target.FOE),
                        give("keen", 3, Target.FOE),
                        cleanse("status", "keen")))
                .filteredOn(event -> !(event instanceof EffectEvent.AbilityUsed))
                .containsExactly(
                        new EffectEvent.StatusGained(game.rat.who(), "keen", "keen", false, 2, 1),
                        new EffectEvent.StatusGained(game.rat.who(), "keen", "keen", false, 3, 1),
                        new EffectEvent.StatusRemoved(game.rat.who(), "keen", "keen"));
    }

    @Test
    void aFreeActionKeepsTheTurnUnlessItEndsTheActorOrTheFight() {
        game.start();
        game.play(game.battle::endFreeAction);
        assertThat(game.battle.actor()).isSameAs(game.ann);

        game.use(hurt(100, Target.SELF));
        game.play(game.battle::endFreeAction);
        assertThat(game.battle.actor()).isSameAs(game.bo);

        game.use(hurt(100, Target.FOES));
        game.play(game.battle::endFreeAction);
        assertThat(game.battle.result()).contains(Battle.Result.ATTACKERS_WON);
    }

    @Test
    void aGamesOwnBlowMayMissAndIsNotScaled() {
        game.ann.opening = List.of(keen);
        game.bat.opening = List.of(game.status("phased", "modifiers", Map.of("dodge", 100)));
        game.start();

        assertThat(game.play(stage -> {
                    for (Role foe : game.battle.opponents()) {
                        if (game.battle.rollToHit(foe, stage)) {
                            game.battle.hit(foe, 7, stage);
                        }
                    }
                }))
                .containsExactly(
                        new CombatEvent.Hit(game.ann.who(), game.rat.who(), 7, 93),
                        new CombatEvent.Missed(game.ann.who(), game.bat.who()));
    }

    @Test
    void anOptionMayCostAllThatThereIs() {
        Card card = new Card(
                "toll",
                "Toll",
                "Text",
                List.of(
                        new Card.Option(Optional.empty(), List.of(money(-30))),
                        new Card.Option(Optional.empty(), List.of(money(-31)))));

        assertThat(Stream.of(0, 1, 2)
                        .map(index ->
                                card.check(index, 30).map(Refusal::message).orElse("")))
                .containsExactly("", "That costs 31, and you have 30.", "There is no option 3.");
    }
}
