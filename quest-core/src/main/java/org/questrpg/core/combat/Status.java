package org.questrpg.core.combat;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.core.Entry;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * Something that a fighter bears: a poison, a stance, a weapon's virtue or a relic.
 *
 * @param id what effects call it
 * @param name what people are shown
 * @param harmful whether a plain {@link Cleanse} removes it
 * @param maxStacks how many times its modifiers can count
 * @param modifiers figures by {@link Modifier#key()}
 * @param stuns whether the bearer's turns pass
 * @param taunts whether foes' single-target moves come to the bearer
 * @param triggers what it does, and when
 * @param text words for what the data cannot say
 */
public record Status(
        String id,
        String name,
        @Omittable boolean harmful,

        @Omittable(1) @Range(min = 1, max = Status.MOST_STACKS)
        int maxStacks,

        @Omittable @Range(min = -1000, max = 1000) Map<String, Integer> modifiers,
        @Omittable boolean stuns,
        @Omittable boolean taunts,
        @Omittable List<Reaction> triggers,
        Optional<String> text)
        implements Entry {
    static final int MOST_STACKS = 100;

    /** What {@link Battle#stun} gives. It has events of its own, and a catalog cannot name it. */
    static final Status STUN =
            new Status("stun", "Stunned", true, 1, Map.of(), true, false, List.of(), Optional.empty());

    /** Copies the collections. */
    public Status {
        modifiers = ImmutableMap.copyOf(modifiers);
        triggers = List.copyOf(triggers);
    }

    /** Within one catalog a status is one object, and comparing whole records would be slow. */
    @SuppressWarnings("ReferenceEquality")
    boolean is(Status other) {
        return this == other;
    }

    /** Effects that the bearer uses at a moment, which is a {@link Trigger#key()}. */
    public record Reaction(String when, @Key("do") List<Effect> effects) {
        /** Copies the list. */
        public Reaction {
            effects = List.copyOf(effects);
        }
    }
}
