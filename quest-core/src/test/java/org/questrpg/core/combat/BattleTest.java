package org.questrpg.core.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.core.Event;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.testing.Scene;

/** The battle loop on a game of its own, in which a blow lands half the time and deals the attacker's strength. */
class BattleTest {
    private static final CombatRules RULES = new CombatRules() {
        @Override
        public int hitChance(Role attacker, Role target) {
            return 50 * Dice.PERCENT;
        }

        @Override
        public long rollDamage(Role attacker, Role target, Stage stage) {
            return attacker.strength();
        }
    };

    private final Dice dice = Dice.scripted(1).always(Purpose.HIT, true);
    private final Role knight = new Dummy("knight", 10, true);
    private final Role rat = new Dummy("rat", 6, false);
    private final Role bat = new Dummy("bat", 3, false);

    @Test
    void aBattleInWhichNobodyChoosesRunsToItsEnd() {
        List<Event> events = Scene.play(dice, stage -> Battle.start(RULES, List.of(bat), List.of(rat), stage));

        assertThat(events)
                .containsExactly(
                        new CombatEvent.BattleStarted(List.of(bat.who()), List.of(rat.who())),
                        new CombatEvent.Hit(bat.who(), rat.who(), 4, 2),
                        new CombatEvent.Hit(rat.who(), bat.who(), 4, 0),
                        new CombatEvent.Fell(bat.who()),
                        new CombatEvent.BattleEnded(
                                Battle.Result.DEFENDERS_WON, 1, 1, List.of(bat.who()), List.of(rat.who())));
    }

    @Test
    void aBattleRestsOnWhoeverMustChooseOnEitherSide() {
        Scene.play(dice, stage -> {
            Battle battle = Battle.start(RULES, List.of(rat, bat), List.of(knight), stage);

            assertThat(knight.hp()).isEqualTo(2);
            assertThat(battle.actor()).isSameAs(knight);
            assertThat(battle.opponents()).containsExactly(rat, bat);
            assertThat(battle.result()).isEmpty();
        });
    }

    @Test
    void theWeakestOpponentIsTheFirstStandingOneWithTheLeastHp() {
        List<Role> side = List.of(
                new Dummy("down", 0, false), rat, bat, new Dummy("twin", 3, false), new Dummy("dead", 0, false));

        assertThat(Battle.resume(RULES, List.of(knight), side, new Battle.Progress(1, 0, List.of()))
                        .weakestOpponent())
                .isEqualTo(2);
    }

    @Test
    void aStunLastsThroughACopyAndThroughStoredProgress() {
        Battle.Progress progress = new Battle.Progress(3, 0, List.of(2));

        Battle copy = Battle.resume(RULES, List.of(knight), List.of(rat, bat), progress)
                .copy(List.of(knight), List.of(rat, bat));

        assertThat(copy.progress()).isEqualTo(progress);
        assertThat(BattleView.of(copy, List.of(), List.of()).defenders())
                .containsExactly(
                        new BattleView.Fighter(rat.who(), 1, 6, 10, false),
                        new BattleView.Fighter(bat.who(), 1, 3, 10, true));
        assertThatThrownBy(() -> copy.isStunned(new Dummy("stranger", 1, false)))
                .hasMessage("that fighter is not in this battle");
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 0, the fight has no fighter -1",
        "2, 0, the fight has no fighter 2",
        "0, 2, the fight has no fighter 2",
        "1, 0, the fighter who is to act cannot"
    })
    void aBattleCannotBeResumedWhereItCouldNotRest(int actor, int stunned, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Battle.resume(
                        RULES, List.of(knight), List.of(rat), new Battle.Progress(1, actor, List.of(stunned))))
                .withMessage(message);
    }

    @ParameterizedTest
    @CsvSource({"ATTACKERS_WON, knight", "DEFENDERS_WON, rat", "ESCAPED, ''"})
    void theWinnersAreAWholeSideOrNobody(Battle.Result result, String winners) {
        var ended = new CombatEvent.BattleEnded(result, 1, 1, List.of(knight.who()), List.of(rat.who()));

        assertThat(ended.winners().stream().map(Who::id).collect(Collectors.joining()))
                .isEqualTo(winners);
    }

    @Test
    void noFigureOfAFighterGoesBelowZeroOrWraps() {
        knight.raise(Stat.STRENGTH, Long.MAX_VALUE);
        knight.raise(Stat.DEFENSE, Long.MIN_VALUE);
        knight.setHp(-1);

        assertThat(List.of(knight.strength(), knight.defense(), knight.hp())).containsExactly(Amounts.MAX, 0L, 0L);
    }

    private static final class Dummy extends Role {
        private final boolean chooses;

        Dummy(String id, long hp, boolean chooses) {
            super(new Who(!chooses, 0, id, id), 1, hp, 4, 1, 1);
            this.chooses = chooses;
        }

        @Override
        public long fullHp() {
            return 10;
        }

        @Override
        public boolean choosesActions() {
            return chooses;
        }

        @Override
        protected long effective(Stat stat, long own) {
            return own;
        }
    }
}
