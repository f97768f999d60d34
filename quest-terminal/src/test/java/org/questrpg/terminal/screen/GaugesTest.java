package org.questrpg.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.questrpg.core.Who;

class GaugesTest {
    private static String name(String id, String name) {
        return Gauges.name(new Who(false, 0, id, name), 16).plain();
    }

    @Test
    void aLongNameLosesItsEndUnlessThatTellsNamesakesApart() {
        assertThat(name("wrenna", "Wrenna of the Reeds")).isEqualTo("Wrenna of the ..");
        assertThat(name("wrenna-1", "Wrenna of the Reeds (wrenna-1)")).isEqualTo("Wrenna..renna-1)");
        assertThat(name("wrenna-2", "Wrenna of the Reeds (wrenna-2)")).isEqualTo("Wrenna..renna-2)");
    }

    @Test
    void figuresOutlastTheBarWhenRoomIsShort() {
        assertThat(Gauges.health(5, 10, 12)).hasToString("■■·· 5/10   ");
        assertThat(Gauges.health(50_000, 90_000, 12)).hasToString("50000/90000 ");
    }
}
