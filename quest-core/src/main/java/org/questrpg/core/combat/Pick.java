package org.questrpg.core.combat;

import java.util.List;

/** Whom a person picks on using a list of effects. */
public enum Pick {
    /** Nobody: the list says all. */
    NOBODY,
    /** One foe. If the list is also aimed at an ally, that is the most hurt one. */
    FOE,
    /** One ally, who may be the user. */
    ALLY;

    /** What a list calls for. */
    public static Pick of(List<Effect> effects) {
        Pick pick = NOBODY;
        for (int i = 0; i < effects.size(); i++) {
            Target aim = effects.get(i).aim();
            if (aim == Target.FOE || aim == Target.OTHER_FOES) {
                return FOE;
            }
            pick = aim == Target.ALLY ? ALLY : pick;
        }
        return pick;
    }
}
