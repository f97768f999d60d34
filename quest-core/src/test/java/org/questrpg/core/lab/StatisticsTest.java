package org.questrpg.core.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    /** The bounds are the roots of (p - count / of)^2 = 1.96^2 p (1 - p) / of. */
    @ParameterizedTest
    @CsvSource({
        "50, 100, 0.4038, 0.5962",
        "1, 10, 0.0179, 0.4042",
        "0, 20, 0, 0.1611",
        "20, 20, 0.8389, 1",
        "0, 0, 0, 1"
    })
    void aRateHasWilsonsInterval(long count, long of, double low, double high) {
        assertThat(new Rate(count, of).low()).isCloseTo(low, within(0.0001));
        assertThat(new Rate(count, of).high()).isCloseTo(high, within(0.0001));
    }

    @Test
    void fightsThatAllGoOneWayInAGameAreWorthOneTrialAGame() {
        assertThat(rateOfTenFightsAGame(10, 0, 10, 0)).isEqualTo(new Rate(20, 40, 4));
    }

    @Test
    void fightsAreNeverWorthMoreThanIndependentOnes() {
        assertThat(rateOfTenFightsAGame(5, 5, 5, 5)).isEqualTo(new Rate(20, 40, 40));
    }

    @Test
    void aQuantileIsTheLeastLengthThatItsShareDidNotPass() {
        Lengths lengths = new Lengths();
        IntStream.rangeClosed(1, 100).forEach(lengths::add);

        assertThat(new int[] {lengths.quantile(0), lengths.quantile(0.5), lengths.quantile(0.999)})
                .containsExactly(1, 50, 100);
        assertThat(lengths.mean()).isEqualTo(50.5);
    }

    @Test
    void lengthsKeepThreeDigitsAndAnExactTotal() {
        Lengths lengths = new Lengths();
        IntStream.of(999, 1000, 1009, 123_456, Integer.MAX_VALUE).forEach(lengths::add);

        assertThat(lengths.counts()).isEqualTo(Map.of(999, 1L, 1000, 2L, 123_000, 1L, 2_140_000_000, 1L));
        assertThat(lengths.total()).isEqualTo(126_464L + Integer.MAX_VALUE);
    }

    private static Rate rateOfTenFightsAGame(int... winsByGame) {
        StreakyCount wins = new StreakyCount();
        StreakyCount fights = new StreakyCount();
        for (int won : winsByGame) {
            wins.inGame = won;
            fights.inGame = 10;
            wins.endGame(10);
            fights.endGame(10);
        }
        return wins.shareOf(fights);
    }
}
