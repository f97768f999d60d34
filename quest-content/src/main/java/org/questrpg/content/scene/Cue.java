package org.questrpg.content.scene;

import java.util.List;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Tagged;
import org.questrpg.core.Who;

/** One step in acting out an event, in terms that every game shares. A frontend shows what it can and skips the rest. */
@Tagged("type")
public sealed interface Cue {
    /** A few words that rise from a fighter. */
    static Cue flash(Who who, String text, Tone tone) {
        return new Flash(who, text, tone, Picture.NONE);
    }

    /** A fight begins, or somebody joins it: show that of the next scene. */
    record FightStarts() implements Cue {}

    /** A fighter moves on the spot. */
    record Move(Who who, Motion motion) implements Cue {}

    /** A few words, a drawing or both rise from a fighter. */
    record Flash(Who who, String text, Tone tone, Picture picture) implements Cue {}

    /** One of a fighter's bars now stands at a value. */
    record Gauge(Who who, Sheet.Gauge.Kind kind, long value) implements Cue {}

    /** Much of a fighter's sheet has changed: show that of the next scene. */
    record Refresh(Who who) implements Cue {}

    /** Dice are thrown, and come to rest on these faces. */
    record Roll(List<Integer> faces) implements Cue {}

    /** Tokens go over these places, one by one. */
    record Walk(List<Who> who, List<Grid.Spot> path) implements Cue {}

    /** News is held up for everybody to see. */
    record Banner(String title, String text, List<Picture> pictures) implements Cue {}

    /** A sound is heard. It takes no time. */
    record Play(Sound sound) implements Cue {}

    /** What a fighter can be seen to do. */
    enum Motion {
        LUNGE,
        FLINCH,
        DODGE,
        FALL,
        FLEE,
        GLOW,
        WIND_UP
    }

    /** The sounds that a frontend may have. Dice and steps bring their own. */
    enum Sound {
        BATTLE,
        HIT,
        CRITICAL,
        MISS,
        FALL,
        FIRE,
        ICE,
        LIGHTNING,
        HEAL,
        COIN,
        GEAR,
        CHEST,
        LEVEL,
        VICTORY,
        DEFEAT,
        FANFARE,
        REFUSED,
        WIND_UP,
        COUNTER,
        STATUS,
        RELIC
    }
}
