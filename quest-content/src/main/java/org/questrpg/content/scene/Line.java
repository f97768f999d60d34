package org.questrpg.content.scene;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.questrpg.content.text.Text;

/**
 * What to say and show of an event.
 *
 * @param text the sentence
 * @param weight where there is room for it
 * @param cues how to act it out, in order. The sentence appears after the last dice among them, or else at once.
 */
public record Line(Text text, Weight weight, List<Cue> cues) {
    /** An ordinary sentence, joined from its parts as {@link Text#of} does. */
    public static Line of(Object... parts) {
        return new Line(Text.of(parts), Weight.NORMAL, List.of());
    }

    /** The same with another weight. */
    public Line as(Weight other) {
        return new Line(text, other, cues);
    }

    /** The same with further cues. */
    public Line cued(Cue... more) {
        return new Line(
                text,
                weight,
                ImmutableList.<Cue>builder().addAll(cues).add(more).build());
    }

    /** How much a line matters, the least first. */
    public enum Weight {
        /** The scene shows as much, so it is for a full log and for those who cannot see the scene. */
        SHOWN,
        /** Left out where there is little room. */
        DETAIL,
        /** Told wherever play is followed. */
        NORMAL,
        /** Told even where a long stretch of play is summed up. */
        MILESTONE
    }
}
