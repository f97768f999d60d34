package org.questrpg.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    /** Saves and scripts depend on these numbers for ever. */
    @ParameterizedTest
    @CsvSource({
        "42, LAYOUT, 697736 67510 175395 447151",
        "42, ORDER, 343291 195351 227450 657101",
        "42, MOVE, 343291 195351 227450 657101",
        "42, ENCOUNTER, 955746 734720 263600 132957",
        "42, MONSTER, 955746 734720 263600 132957",
        "42, HIT, 486349 111383 898536 669954",
        "42, DAMAGE, 486349 111383 898536 669954",
        "42, ABILITY, 486349 111383 898536 669954",
        "42, FLEE, 486349 111383 898536 669954",
        "42, DROP, 67357 717463 769552 986645",
        "42, PRIZE, 67357 717463 769552 986645",
        "42, CHOICE, 676915 641075 542228 772305",
        "0, MOVE, 652448 778651 82473 838807",
        "-1, MOVE, 366242 870200 980470 547871",
        "9223372036854775807, MOVE, 413236 905823 236473 243455"
    })
    void aSeedGivesTheSameNumbersInEveryRelease(long seed, Purpose purpose, String numbers) {
        assertThat(draw(Dice.seeded(seed), purpose)).isEqualTo(numbers);
    }

    @Test
    void theStreamsTakeTurnsAtTheJdksSplitMix64Sequence() {
        long key = new SplittableRandom(42).nextLong();
        SplittableRandom reference = new SplittableRandom(key - 0x9E3779B97F4A7C15L);
        Dice dice = Dice.seeded(42);

        for (int turn = 0; turn < 100; turn++) {
            for (Purpose purpose : List.of(
                    Purpose.LAYOUT, Purpose.MOVE, Purpose.ENCOUNTER, Purpose.HIT, Purpose.DROP, Purpose.CHOICE)) {
                assertThat(dice.index(purpose, 1 << 30)).isEqualTo(reference.nextLong() >>> 34);
            }
        }
    }

    @Test
    void moreBlowsChangeNoMapEncounterOrLoot() {
        Dice busy = Dice.seeded(7);
        draw(busy, Purpose.HIT);

        for (Purpose purpose : List.of(Purpose.LAYOUT, Purpose.MOVE, Purpose.ENCOUNTER, Purpose.PRIZE)) {
            assertThat(draw(busy, purpose)).isEqualTo(draw(Dice.seeded(7), purpose));
        }
    }

    @Test
    void theFirstRollOfSeedsOneToAThousandIsEvenlySpread() {
        Map<Integer, Long> counts = LongStream.rangeClosed(1, 1000)
                .mapToObj(seed -> Dice.seeded(seed).between(Purpose.MOVE, 1, 6))
                .collect(Collectors.groupingBy(roll -> roll, Collectors.counting()));

        assertThat(counts).containsOnlyKeys(1, 2, 3, 4, 5, 6);
        assertThat(counts.values()).allMatch(count -> count > 130 && count < 205);
    }

    @Test
    void aRangeMayBeOneNumberOrAllOfThemButNotNone() {
        Dice dice = Dice.seeded(1);

        assertThat(dice.between(Purpose.DAMAGE, -5, -5)).isEqualTo(-5);
        assertThat(IntStream.generate(() -> dice.between(Purpose.DAMAGE, Integer.MIN_VALUE, Integer.MAX_VALUE))
                        .limit(50))
                .anyMatch(number -> number < -1_000_000_000)
                .anyMatch(number -> number > 1_000_000_000);
        assertThatIllegalArgumentException().isThrownBy(() -> dice.between(Purpose.DAMAGE, 2, 1));
    }

    @Test
    void seededDiceGoOnWhereTheyStopped() {
        SeededDice dice = (SeededDice) Dice.seeded(9);
        draw(dice, Purpose.HIT);
        assertThat(dice.draws()).containsExactly(0L, 0L, 0L, 4L, 0L, 0L);

        Dice resumed = SeededDice.resume(dice.seed(), dice.draws());

        assertThat(draw(resumed, Purpose.HIT)).isEqualTo(draw(dice, Purpose.HIT));
    }

    @Test
    void impossibleCountsOfDrawsAreRefused() {
        assertThatThrownBy(() -> SeededDice.resume(1, List.of(0L))).hasMessage("expected 6 counts, found 1");
        assertThatThrownBy(() -> SeededDice.resume(1, List.of(0L, 0L, 0L, 0L, 0L, -1L)))
                .hasMessage("a count of draws cannot be negative");
    }

    @Test
    void anInjectedGeneratorFeedsEveryPurpose() {
        RandomGenerator generator = mock(RandomGenerator.class);
        when(generator.nextInt(41)).thenReturn(40);
        when(generator.nextInt(Dice.CERTAIN)).thenReturn(2499, 2500);
        Dice dice = Dice.from(generator);

        assertThat(dice.between(Purpose.DAMAGE, 80, 120)).isEqualTo(120);
        assertThat(dice.chance(Purpose.DROP, 25 * Dice.PERCENT)).isTrue();
        assertThat(dice.chance(Purpose.FLEE, 25 * Dice.PERCENT)).isFalse();
    }

    @Test
    void aSeedForOtherDiceIsMadeOfTwoDraws() {
        assertThat(Dice.scripted(1).then(Purpose.CHOICE, 3, 5).seed(Purpose.CHOICE))
                .isEqualTo(0x3_0000_0005L);
    }

    @Test
    void aScriptFixesThePurposesThatItNamesAndLeavesTheRestToTheSeed() {
        Dice dice = Dice.scripted(42)
                .then(Purpose.MOVE, 4, 2)
                .always(Purpose.MOVE, 6)
                .then(Purpose.HIT, false, true, false);

        assertThat(draw(dice, Purpose.MOVE)).isEqualTo("4 2 6 6");
        assertThat(Stream.generate(() -> dice.chance(Purpose.HIT, 5000)).limit(3))
                .containsExactly(false, true, false);
        assertThat(draw(dice, Purpose.LAYOUT)).isEqualTo(draw(Dice.seeded(42), Purpose.LAYOUT));
        assertThat(List.of(dice.chance(Purpose.DROP, 700), dice.chance(Purpose.DROP, 700)))
                .containsExactly(true, false);
    }

    @Test
    void aScriptThatRunsOutThrows() {
        Dice dice = Dice.scripted(1).then(Purpose.MOVE, 4);
        dice.between(Purpose.MOVE, 1, 6);

        assertThatIllegalStateException()
                .isThrownBy(() -> dice.between(Purpose.MOVE, 1, 6))
                .withMessage("the scripted draws for MOVE have run out");
    }

    @Test
    void aScriptedDrawThatCouldNotHappenThrows() {
        Dice dice = Dice.scripted(1)
                .then(Purpose.MOVE, 0, 7)
                .then(Purpose.MOVE, true)
                .then(Purpose.HIT, true, false)
                .then(Purpose.HIT, 10_000);

        for (String draw : List.of("0", "7", "true")) {
            assertThatThrownBy(() -> dice.between(Purpose.MOVE, 1, 6))
                    .hasMessage("MOVE is scripted as " + draw + ", but must be from 1 to 6");
        }
        assertThatThrownBy(() -> dice.chance(Purpose.HIT, 0))
                .hasMessage("HIT is scripted as true, but its chance is 0%");
        assertThatThrownBy(() -> dice.chance(Purpose.HIT, Dice.CERTAIN))
                .hasMessage("HIT is scripted as false, but its chance is 100%");
        assertThatThrownBy(() -> dice.chance(Purpose.HIT, 1))
                .hasMessage("HIT is scripted as 10000, but must be from 0 to 9999");
    }

    private static String draw(Dice dice, Purpose purpose) {
        return Stream.generate(() -> String.valueOf(dice.index(purpose, 1_000_000)))
                .limit(4)
                .collect(Collectors.joining(" "));
    }
}
