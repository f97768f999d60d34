package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.questrpg.core.combat.Skirmish.ability;
import static org.questrpg.core.combat.Skirmish.cleanse;
import static org.questrpg.core.combat.Skirmish.give;
import static org.questrpg.core.combat.Skirmish.has;
import static org.questrpg.core.combat.Skirmish.hurt;
import static org.questrpg.core.combat.Skirmish.strike;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.core.dice.Dice;

/** What is shown before a choice is what happens. */
class OddsTest {
    private static final int ROLLS = 3000;

    static List<List<Effect>> lists() {
        return List.of(
                List.of(strike(100)),
                List.of(strike(70), strike(70)),
                List.of(strike(150, "target", Target.FOES, "chance", 60)),
                List.of(cleanse("status", "shell"), strike(150)),
                List.of(cleanse("status", "aloft"), strike(160), strike(60, "target", Target.OTHER_FOES)),
                List.of(strike(100), give("hexed", 1, Target.FOE), strike(100)),
                List.of(strike(100), hurt(50, Target.OTHER_FOES, "of", "damage")),
                List.of(strike(100), hurt(50, Target.FOE, "of", "damage")),
                List.of(hurt(3, Target.FOE, "chance", 50), strike(100), hurt(5, Target.FOES, "of", "full-hp")),
                List.of(strike(300, "target", Target.FOES, "onlyIf", has("shell", Condition.On.TARGET))));
    }

    @ParameterizedTest
    @MethodSource("lists")
    void aChoicesOddsAgreeWithManyRolls(List<Effect> effects) {
        Ability ability = new Ability("skill", "Skill", 0, 0, effects);
        Battle shown = fight(0).battle;
        List<Impact> impacts = shown.preview(ability, shown.targets(ability).get(0));
        List<Skirmish> results = new ArrayList<>();
        for (int seed = 0; seed < ROLLS; seed++) {
            results.add(fight(seed));
            results.get(seed).use(effects.toArray(Effect[]::new));
        }

        for (Role monster : shown.defenders()) {
            Impact impact = impacts.stream()
                    .filter(on -> on.target().equals(monster.who()))
                    .findFirst()
                    .orElse(null);
            LongSummaryStatistics losses = results.stream()
                    .mapToLong(game -> 100
                            - game.battle.defenders().get(monster.who().index()).hp())
                    .filter(loss -> loss > 0)
                    .summaryStatistics();
            if (impact == null) {
                assertThat(losses.getCount()).isZero();
                continue;
            }
            assertThat(100.0 * losses.getCount() / ROLLS).isCloseTo(impact.chance() / 100.0, within(3.0));
            assertThat(losses.getMin()).isEqualTo(impact.damage().least());
            assertThat(losses.getMax()).isEqualTo(impact.damage().most());
            assertThat((double) losses.getSum() / ROLLS).isCloseTo((double) impact.expectedDamage(), within(1.2));
        }
    }

    private static Skirmish fight(int seed) {
        Skirmish game = new Skirmish();
        game.dice = Dice.seeded(seed);
        game.spread = 2;
        game.status("hexed", "modifiers", Map.of("damageTaken", 50));
        game.ann.setLastingStatuses(
                List.of(game.status("wild", "modifiers", Map.of("damageDealt", 30, "hitChance", -10))));
        game.rat.opening = List.of(
                game.status("shell", "modifiers", Map.of("damageTaken", -50)),
                game.status("aloft", "modifiers", Map.of("dodge", 30)));
        game.start();
        return game;
    }

    @Test
    void aChoiceNamesTheStatusesThatItWouldRemoveAndGive() {
        Skirmish game = fight(0);

        assertThat(game.battle.preview(
                        ability(
                                "fire",
                                cleanse("status", "shell"),
                                cleanse("status", "hexed"),
                                give("hexed", 2, Target.FOE)),
                        0))
                .extracting(Impact::removes, Impact::gives)
                .containsExactly(tuple(List.of("shell"), List.of("hexed")));
    }

    @Test
    void aNextMoveShowsItsDamageAfterWhatEndsOrIsGivenBeforeIt() {
        Skirmish game = new Skirmish();
        game.status("guarding", "taunts", true, "modifiers", Map.of("damageTaken", -50));
        game.status("frenzy", "modifiers", Map.of("damageDealt", 100));
        game.rat.moves = List.of(ability("howl", give("frenzy", 0, Target.ALLIES)));
        game.bat.moves = List.of(ability("crush", strike(180)));
        game.start();
        game.use(give("guarding", 1, Target.SELF));
        game.endTurn();
        assertThat(game.nextMove(game.bat).impacts())
                .extracting(Impact::target, Impact::damage)
                .containsExactly(tuple(game.ann.who(), Damage.of(18)));

        game.endTurn();

        assertThat(game.ann.hp()).isEqualTo(82);
        assertThat(game.ann.activeStatuses().taunts()).isTrue();
        assertThat(game.nextMove(game.bat).impacts())
                .extracting(Impact::target, Impact::damage)
                .containsExactly(tuple(game.bo.who(), Damage.of(36)));
    }
}
