package org.questrpg.terminal.screen.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.questrpg.content.scene.Odds;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

class GaugesTest {
    private static String name(String name) {
        return Gauges.name(
                        Sheet.of(new Who(false, 0, "id", name), name, Picture.NONE)
                                .build(),
                        16)
                .plain();
    }

    private static Text health(long hp, long full) {
        return Gauges.bar(new Sheet.Gauge(Sheet.Gauge.Kind.HP, hp, full), 12);
    }

    @Test
    void aLongNameLosesItsEndUnlessThatTellsNamesakesApart() {
        assertThat(name("Wrenna of the Reeds")).isEqualTo("Wrenna of the ..");
        assertThat(name("Wrenna of the Reeds (wrenna-1)")).isEqualTo("Wrenna..renna-1)");
        assertThat(name("Wrenna of the Reeds (wrenna-2)")).isEqualTo("Wrenna..renna-2)");
        assertThat(name("Ancient Glass Scorpion 2")).isEqualTo("Ancient Glas.. 2");
    }

    @Test
    void figuresOutlastTheBarWhenRoomIsShort() {
        assertThat(health(5, 10)).hasToString("■■·· 5/10   ");
        assertThat(health(50_000, 90_000)).hasToString("50000/90000 ");
    }

    @Test
    void noChanceIsRoundedToACertainty() {
        assertThat(Gauges.odds(new Odds(9990, 0, 0, false))).hasToString("99%");
        assertThat(Gauges.odds(new Odds(10, 0, 0, false))).hasToString("1%");
        assertThat(Gauges.odds(new Odds(10_000, 6, 9, true))).hasToString("6-9 damage, kills");
    }
}
