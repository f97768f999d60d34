package org.questrpg.content.scene;

import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;

/**
 * A number with its name, or a change in one.
 *
 * @param name such as "Strength"
 * @param brief the name where there is little room, such as "Str"
 * @param value as it is read: "1,037" or "15%"
 * @param before what the value was or now is, if this is a change; otherwise empty
 * @param tone for a change, whether it is a gain or a loss
 * @param icon the id of a drawing that can stand for the name, or empty
 */
public record Figure(String name, String brief, String value, String before, Tone tone, String icon) {
    /** A number. */
    public static Figure of(String name, long value) {
        return of(name, Figures.of(value));
    }

    /** A value that is already in words. */
    public static Figure of(String name, String value) {
        return new Figure(name, name, value, "", Tone.PLAIN, "");
    }

    /** A change in something of which more is better. */
    public static Figure change(String name, long before, long after) {
        Tone tone = after > before ? Tone.GOOD : after < before ? Tone.BAD : Tone.PLAIN;
        return new Figure(name, name, Figures.of(after), Figures.of(before), tone, "");
    }

    /** The same with a short name and a drawing. */
    public Figure shown(String shortName, String drawing) {
        return new Figure(name, shortName, value, before, tone, drawing);
    }

    /** The same as a change from an earlier value. */
    public Figure from(String earlier) {
        return new Figure(name, brief, value, earlier, tone, icon);
    }

    /** The same in another tone. */
    public Figure in(Tone other) {
        return new Figure(name, brief, value, before, other, icon);
    }

    /** The name and the value: {@code Attack 62 → 52}. */
    public Text text() {
        return Text.of(name, " ", amount());
    }

    /** The same with the short name. */
    public Text briefText() {
        return Text.of(brief, " ", amount());
    }

    /** The value or the change alone, in its tone. */
    public Text amount() {
        return Text.styled(Style.of(tone), before.isEmpty() ? "" : before + " → ", value);
    }
}
