package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** A skill of a hero or a weapon, or a monster's move. A monster pays no mana and knows no cooldown. */
public record Ability(
        String id,
        String name,
        @Omittable @Range int mana,
        @Omittable @Range(max = Statuses.MOST_TURNS) int cooldown,
        @Key("do") List<Effect> effects)
        implements Usable {
    /** The plain blow, which any list of moves may name. */
    public static final Ability ATTACK = new Ability("attack", "Attack", 0, 0, List.of(new Strike(100)));

    /** Copies the list. */
    public Ability {
        effects = List.copyOf(effects);
    }

    @SuppressWarnings("ReferenceEquality") // Mechanics gives this very object for the id.
    boolean isAttack() {
        return this == ATTACK;
    }
}
