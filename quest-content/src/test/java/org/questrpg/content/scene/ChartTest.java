package org.questrpg.content.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

class ChartTest {
    private static final Who ANN = new Who(false, 0, "player-1", "Ann");
    private static final Who BO = new Who(false, 1, "player-2", "Bo");

    @Test
    void eachValueIsMarkedWithItsSeatAndTheEarlierSeriesWinsAPlace() {
        Chart chart = new Chart(
                "Gold",
                "round",
                List.of(new Chart.Series(BO, List.of(0L, 500L, 1000L)), new Chart.Series(ANN, List.of(0L, 1000L, 0L))));
        assertThat(chart.lines(24, 5))
                .extracting(Text::plain)
                .containsExactly(
                        "Gold: 2 Bo, 1 Ann",
                        "1,000 |        1       2",
                        "      |        2",
                        "    0 |2               1",
                        "       start     round 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 21, 1000})
    void itKeepsToItsRoomHoweverManyValuesThereAre(int values) {
        Chart chart = new Chart("Gold", "round", List.of(new Chart.Series(ANN, Collections.nCopies(values, 0L))));
        assertThat(chart.lines(40, 8)).hasSize(8).allMatch(line -> line.width() <= 40);
    }
}
