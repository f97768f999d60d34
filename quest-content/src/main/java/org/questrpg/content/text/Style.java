package org.questrpg.content.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a stretch of text looks. The constants are each {@link Tone} in its usual weight.
 *
 * @param inverse whether ink and paper are swapped, as under a cursor
 */
public record Style(Tone tone, boolean bold, boolean inverse) {
    public static final Style PLAIN = of(Tone.PLAIN);
    public static final Style TITLE = PLAIN.bolder();
    public static final Style MUTED = of(Tone.MUTED);
    public static final Style COMMAND = of(Tone.COMMAND);
    public static final Style GOOD = of(Tone.GOOD);
    public static final Style BAD = of(Tone.BAD);
    public static final Style WARNING = of(Tone.WARNING);
    public static final Style MONEY = of(Tone.MONEY);
    public static final Style MANA = of(Tone.MANA).bolder();
    public static final Style ITEM = of(Tone.ITEM);
    public static final Style MONSTER = of(Tone.MONSTER).bolder();

    /** A tone and nothing more. */
    public static Style of(Tone tone) {
        return new Style(tone, false, false);
    }

    /** The style of a player's seat or a hero's place in the party. */
    public static Style seat(int index) {
        return of(Tone.seat(index)).bolder();
    }

    /** The same in bold. */
    public Style bolder() {
        return new Style(tone == Tone.MUTED ? Tone.PLAIN : tone, true, inverse);
    }

    /** The same with ink and paper swapped. */
    public Style inverted() {
        return new Style(tone, bold, true);
    }

    // A record's own equals and hashCode are linked on first use, which would delay the first line of every run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Style style && tone == style.tone && bold == style.bold && inverse == style.inverse;
    }

    @Override
    public int hashCode() {
        return Objects.hash(tone, bold, inverse);
    }
}
