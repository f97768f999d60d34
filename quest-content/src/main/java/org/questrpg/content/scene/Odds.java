package org.questrpg.content.scene;

import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;

/**
 * What a blow or an attempt is likely to do.
 *
 * @param chance that it works, in hundredths of a percent
 * @param minDamage the least that it then deals; both figures are 0 for what deals none
 * @param kills whether even the least would fell its target
 */
public record Odds(int chance, long minDamage, long maxDamage, boolean kills) {
    /** In a few words: {@code 75% for 59-83}. */
    public Text text() {
        return Text.of(
                Figures.chance(chance),
                maxDamage == 0 ? "" : " for " + Figures.range(minDamage, maxDamage),
                kills ? Text.styled(Style.GOOD, " kills") : "");
    }
}
