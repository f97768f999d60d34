package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.questrpg.core.combat.Skirmish.LAP;
import static org.questrpg.core.combat.Skirmish.TOLL;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.cleanse;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.has;
import static org.questrpg.core.combat.Skirmish.heal;
import static org.questrpg.core.combat.Skirmish.hurt;
import static org.questrpg.core.combat.Skirmish.mana;
import static org.questrpg.core.combat.Skirmish.money;
import static org.questrpg.core.combat.Skirmish.raise;
import static org.questrpg.core.combat.Skirmish.strike;
import static org.questrpg.core.combat.Skirmish.with;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.core.authoring.Amounts;

class EffectsTest {
    private final Skirmish game = new Skirmish();

    @Test
    void aBlowIsScaledByItsAmountAndBothSidesModifiersAndNoBracketGoesBelowZero() {
        game.ann.setLastingStatuses(List.of(game.status("keen", "modifiers", Map.of("damageDealt", 50))));
        game.rat.opening = List.of(game.status("hexed", "modifiers", Map.of("damageTaken", 100)));
        game.bat.opening = List.of(game.status("stone", "modifiers", Map.of("damageTaken", -300)));
        game.start();

        game.use(strike(150, "target", Target.FOES));

        assertThat(List.of(game.rat.hp(), game.bat.hp())).containsExactly(55L, 100L);
    }

    @Test
    void afterAMissTheRestOfTheListSkipsThatTargetAlone() {
        game.rat.opening = List.of(game.status("phased", "modifiers", Map.of("dodge", 100)));
        game.start();

        game.use(strike(100, "target", Target.FOES), hurt(5, Target.FOES), mana(1));

        assertThat(List.of(game.rat.hp(), game.bat.hp(), game.ann.mana)).containsExactly(100L, 85L, 6L);
    }

    @Test
    void anAmountMayBeAShareOfTheLastBlowOfFullHpOrOfAGamesOwnMeasure() {
        game.ann.setHp(50);
        game.land = 300;
        game.start();

        game.use(
                strike(200),
                heal(50, "of", "damage"),
                hurt(7, Target.OTHER_FOES, "of", "full-hp"),
                money(10, "of", "land"));

        assertThat(List.of(game.ann.hp(), game.rat.hp(), game.bat.hp(), game.ann.money))
                .containsExactly(60L, 80L, 93L, 30L);
    }

    @Test
    void healingIsScaledByTheReceiverAndStopsAtFullHp() {
        game.bo.setLastingStatuses(List.of(game.status("blessed", "modifiers", Map.of("healing", 50))));
        game.ann.setHp(95);
        game.bo.setHp(10);
        game.start();

        assertThat(game.use(heal(20, "target", Target.ALLIES)))
                .contains(
                        new EffectEvent.Healed(game.ann.who(), 5, 100), new EffectEvent.Healed(game.bo.who(), 30, 40));
    }

    @Test
    void manaAndMoneyStayBetweenZeroAndFull() {
        game.ann.money = 7;
        game.start();

        assertThat(game.use(mana(99), mana(-99, "target", Target.FOE), money(-99)))
                .endsWith(
                        new EffectEvent.ManaChanged(game.ann.who(), 5, 10),
                        new EffectEvent.ManaChanged(game.rat.who(), 5, 0),
                        new EffectEvent.MoneyChanged(game.ann.who(), 7, 0));
    }

    @Test
    void raisingFullHpAddsToHpAndLoweringAnythingLeavesOne() {
        game.ann.setHp(50);
        game.start();

        game.use(raise(Figure.HP, 4), raise(Figure.HP, -999, "target", Target.FOE), raise(Figure.STRENGTH, -999));

        assertThat(List.of(game.ann.hp(), game.ann.fullHp(), game.ann.strength(), game.rat.hp(), game.rat.fullHp()))
                .containsExactly(54L, 104L, 1L, 1L, 1L);
    }

    @Test
    void raisingFullManaAddsToManaAndLoweringItTakesOnlyWhatNoLongerFits() {
        game.start();

        assertThat(game.use(raise(Figure.MANA, 4)))
                .endsWith(new EffectEvent.Raised(game.ann.who(), Figure.MANA, 10, 14, 100));
        assertThat(game.ann.mana).isEqualTo(9);
        game.use(raise(Figure.MANA, -2));
        assertThat(game.ann.mana).isEqualTo(9);
        game.use(raise(Figure.MANA, -9));
        assertThat(game.ann.mana).isEqualTo(3);
    }

    @Test
    void hurtingAFoeToDeathIsAKillButNotFromATriggerNorOnOnesOwnSide() {
        game.ann.setLastingStatuses(List.of(
                game.trigger("bounty", Trigger.KILL, money(1)),
                game.trigger("keg", Trigger.HIT, hurt(100, Target.FOE))));
        game.start();

        game.use(
                hurt(1, Target.FOE),
                strike(10, "onlyIf", new Condition(Optional.empty(), Optional.of(99), Condition.On.TARGET)));
        game.play(stage -> game.battle.use(ability("betray", hurt(100, Target.ALLY)), 1, stage));
        assertThat(List.of(game.rat.hp(), game.bo.hp(), game.ann.money)).containsExactly(99L, 0L, 0L);

        game.use(hurt(99, Target.FOE));
        assertThat(game.ann.money).isOne();

        // The blow that fired the trigger counts as the kill, once.
        game.use(strike(100));
        assertThat(game.ann.money).isEqualTo(2);
    }

    @Test
    void conditionsAreAboutTheTargetOrTheUser() {
        game.ann.setLastingStatuses(List.of(game.status("ready")));
        game.bat.setHp(49);
        game.start();

        game.use(
                hurt(1, Target.FOES, "onlyIf", new Condition(Optional.empty(), Optional.of(50), Condition.On.TARGET)),
                hurt(10, Target.FOES, "onlyIf", has("ready", Condition.On.SELF)),
                hurt(20, Target.FOES, "unless", has("ready", Condition.On.SELF)));

        assertThat(List.of(game.rat.hp(), game.bat.hp())).containsExactly(90L, 38L);
    }

    @Test
    void aListStopsWhenItsUserFallsOrEscapes() {
        game.start();
        game.use(hurt(100, Target.SELF), hurt(5, Target.FOE));
        game.endTurn();
        game.use(new Escape(), hurt(5, Target.FOE));

        assertThat(game.rat.hp()).isEqualTo(100);
        assertThat(game.battle.result()).contains(Battle.Result.ESCAPED);
    }

    @Test
    void aWinnerIsLeftOneHp() {
        game.start();

        game.use(hurt(100, Target.FOES), hurt(500, Target.ALLIES));

        assertThat(List.of(game.ann.hp(), game.bo.hp())).containsExactly(1L, 1L);
    }

    @Test
    void outsideAFightHurtLeavesOneHpAndAGamesOwnTriggerFires() {
        game.ann.setLastingStatuses(
                List.of(game.trigger("ledger", LAP, money(100)), game.status("gate", "modifiers", Map.of("toll", 25))));

        game.play(stage -> {
            EffectRun run = EffectRun.outside(game, game.ann, List.of(game.ann), List.of(game.bo), stage);
            run.apply(List.of(hurt(500, Target.FOES)));
            run.fire(LAP);
        });

        assertThat(List.of(
                        game.bo.hp(), game.ann.money, game.ann.activeStatuses().scale(200, TOLL)))
                .containsExactly(1L, 100L, 250L);
    }

    @Test
    void anAbilityCostsManaAndIsBarredForItsCooldown() {
        game.ann.setLastingStatuses(List.of(game.status("ink", "modifiers", Map.of("manaCost", -50))));
        Ability guard = new Ability("guard", "Guard", 6, 2, List.of(heal(1)));
        game.start();
        game.play(stage -> game.battle.use(guard, Battle.NO_TARGET, stage));

        List<String> refusals = new ArrayList<>();
        for (int round = 2; round <= 4; round++) {
            game.endRound();
            refusals.add(
                    game.battle.check(guard, Battle.NO_TARGET).orElseThrow().message());
        }

        assertThat(refusals)
                .containsExactly(
                        "Guard is ready in 2 turns.", "Guard is ready in 1 turn.", "ann has 2 mana and Guard costs 3.");
    }

    @Test
    void aNewcomerTakesTheFirstFreePlaceAndActsFromTheNextRound() {
        Skirmish.Fighter egg = new Skirmish.Fighter("egg", 2, true);
        game.start();
        game.play(stage ->
                game.battle.join(game.rat, game.battle.freePlace(game.rat, 3).orElseThrow(), egg, stage));
        assertThat(game.battle.freePlace(game.rat, 3)).isEmpty();

        game.endRound();
        assertThat(game.ann.hp()).isEqualTo(90);
        game.endRound();
        assertThat(game.ann.hp()).isEqualTo(70);

        game.bat.setHp(0);
        assertThat(game.battle.freePlace(game.rat, 3)).contains(1);
    }

    @Test
    void anOptionThatCostsMoreThanThereIsIsClosedUnlessAllAre() {
        Card.Option dear = new Card.Option(Optional.of("Pay"), List.of(money(-30), heal(5)));
        Card.Option free = new Card.Option(Optional.of("Bet"), List.of(money(-30, "chance", 50)));

        assertThat(new Card("c", "C", "Text", List.of(dear, free))
                        .view(29, game.mechanics())
                        .options())
                .extracting(option -> option.refusal().isPresent())
                .containsExactly(true, false);
        assertThat(new Card("c", "C", "Text", List.of(dear)).check(0, 29)).isEmpty();
    }

    @Test
    void aRelicOfferHoldsOnlyWhatIsNotOwnedAndIsStoredByIds() {
        List<Status> all = List.of(game.status("a"), game.status("b"), game.status("c"));
        List<Relics> taken = new ArrayList<>();
        game.play(stage ->
                taken.add(Relics.NONE.offer(all, 2, stage.dice()).take(1, game.ann.who(), game.mechanics(), stage)));

        Relics next = taken.get(0).offer(all, 3, game.dice);

        assertThat(Iterables.concat(next.owned(), next.offered())).containsExactlyInAnyOrderElementsOf(all);
        assertThat(Relics.restore(next.store(), all)).isEqualTo(next);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Relics.restore(new Relics.Stored(List.of("a"), List.of("a")), all));
    }

    @Test
    void descriptionsAreMadeFromTheData() {
        game.status("poison");
        Status frenzy = with(
                game.trigger("frenzy", Trigger.KILL, mana(2), raise(Figure.HP, 1, "chance", 50)),
                "maxStacks",
                5,
                "modifiers",
                Map.of("damageDealt", 20));

        assertThat(game.mechanics()
                        .describe(List.of(
                                strike(60),
                                give("poison", 3, Target.FOE, "unless", has("poison", Condition.On.TARGET)))))
                .isEqualTo("Strikes for 60%, then gives the foe poison for 3 turns unless the target has poison.");
        assertThat(game.mechanics()
                        .describe(List.of(
                                heal(30, "of", "full-hp", "target", Target.ALLY),
                                cleanse("target", Target.ALLY),
                                money(-10, "of", "land", "target", Target.FOES))))
                .isEqualTo(
                        "Heals an ally for 30% of full HP, then removes harmful statuses from an ally, then takes 10% of land in gold from all foes.");
        assertThat(game.mechanics().describe(frenzy))
                .isEqualTo(
                        "+20% damage dealt for each stack, up to 5. On a kill, gains 2 mana, then raises full HP by 1 (50% chance).");
    }

    @Test
    void everyEffectConditionAndKindOfStatusHasWords() {
        Status shell = game.status("shell", "text", "It hides.", "modifiers", Map.of("damageTaken", -50));
        Condition low = new Condition(Optional.empty(), Optional.of(30), Condition.On.SELF);

        assertThat(game.mechanics().describe(shell)).isEqualTo("It hides. -50% damage taken.");
        assertThat(game.mechanics()
                        .describe(List.of(
                                hurt(3, Target.SELF),
                                hurt(4, Target.FOES),
                                cleanse("status", "shell", "target", Target.SELF),
                                raise(Figure.MANA, -2),
                                raise(Figure.AGILITY, 1),
                                with(new Escape(), "onlyIf", low))))
                .isEqualTo("Loses 3 HP, then hurts all foes for 4 HP, then sheds shell, then lowers full mana by 2,"
                        + " then raises agility by 1, then escapes from the fight if the user is under 30% HP.");
    }

    @Test
    void noFigureWraps() {
        game.ann.raise(Stat.STRENGTH, Amounts.MAX);
        game.ann.setLastingStatuses(List.of(game.status("rage", "modifiers", Map.of("damageDealt", 1000))));
        game.start();

        assertThat(game.use(strike(10_000), money(1_000_000, "of", "damage"), money(1_000_000, "of", "damage")))
                .contains(new CombatEvent.Hit(game.ann.who(), game.rat.who(), Amounts.MAX, 0));
        assertThat(game.ann.money).isEqualTo(Amounts.MAX);
    }

    /** The architecture page's example. */
    private record Halve() implements Effect {
        @Override
        public Target defaultTarget() {
            return Target.FOE;
        }

        @Override
        public void apply(EffectRun run, Role foe) {
            run.hurt(foe, foe.hp() / 2);
        }

        @Override
        public void preview(Preview preview, Role foe) {
            preview.hurt(foe, Damage.of(foe.hp() / 2));
        }

        @Override
        public String describe(Mechanics mechanics) {
            return "halves the foe's HP";
        }
    }

    @Test
    void aNewEffectIsOneRecord() {
        game.start();

        assertThat(game.battle.preview(ability("halve", new Halve()), 0))
                .extracting(Impact::damage)
                .containsExactly(Damage.of(50));
        assertThat(game.use(new Halve())).endsWith(new CombatEvent.Hurt(game.rat.who(), 50, 50));
        assertThat(game.mechanics().describe(List.of(new Halve()))).isEqualTo("Halves the foe's HP.");
    }
}
