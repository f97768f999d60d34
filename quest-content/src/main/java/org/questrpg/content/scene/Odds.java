package org.questrpg.content.scene;

import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.dice.Dice;

/**
 * What a blow or an attempt is likely to do.
 *
 * @param chance that it works, in hundredths of a percent
 * @param minDamage the least that it then deals; both figures are 0 for what deals none
 * @param kills whether even the least would fell its target
 * @param note what else it does, such as "stops Breath" or "+40 HP"; or empty
 */
public record Odds(int chance, long minDamage, long maxDamage, boolean kills, String note) {
    /** Odds whose figures say all. */
    public Odds(int chance, long minDamage, long maxDamage, boolean kills) {
        this(chance, minDamage, maxDamage, kills, "");
    }

    /** In a few words: {@code 75% for 59-83, stops Breath}. What is certain and harms nobody has only its note. */
    public Text text() {
        if (chance == Dice.CERTAIN && maxDamage == 0 && !note.isEmpty()) {
            return Text.of(note);
        }
        return Text.of(
                Figures.chance(chance),
                maxDamage == 0 ? "" : " for " + Figures.range(minDamage, maxDamage),
                kills ? Text.styled(Style.GOOD, " kills") : "",
                note.isEmpty() ? "" : ", " + note);
    }
}
