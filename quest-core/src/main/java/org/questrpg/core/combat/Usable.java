package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Entry;

/** Something with a list of effects that a fighter uses: an {@link Ability}, or a game's own spell or potion. */
public interface Usable extends Entry {
    /** What it does, in order. */
    List<Effect> effects();

    /** The mana that it costs, before {@link Modifier#MANA_COST}. */
    default int mana() {
        return 0;
    }

    /** The user's next turns in this fight on which it is barred. */
    default int cooldown() {
        return 0;
    }

    /** Whom its user picks. */
    default Pick pick() {
        return Pick.of(effects());
    }

    /** Whether any of it means nothing outside a fight, or is aimed at foes. */
    default boolean needsFight() {
        for (Effect effect : effects()) {
            if (effect.needsFight() || effect.aim().isHostile()) {
                return true;
            }
        }
        return false;
    }
}
