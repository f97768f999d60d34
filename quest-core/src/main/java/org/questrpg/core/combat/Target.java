package org.questrpg.core.combat;

import org.jspecify.annotations.Nullable;

/** Whom an {@link Effect} is aimed at. */
public enum Target {
    /** The foe whom a person picks or a monster faces. In a trigger, the other party to it. */
    FOE("the foe"),
    /** Every foe. */
    FOES("all foes"),
    /** Every foe but {@link #FOE}. */
    OTHER_FOES("the other foes"),
    /** The user. */
    SELF("self"),
    /** The ally whom a person picks, or else the most hurt one. It may be the user. */
    ALLY("an ally"),
    /** The user's whole side. */
    ALLIES("all allies");

    private final String words;

    Target(String words) {
        this.words = words;
    }

    /** How a description names it. */
    public String words() {
        return words;
    }

    /** Whether it is on the other side from the user. */
    public boolean isHostile() {
        return this == FOE || this == FOES || this == OTHER_FOES;
    }

    /** Whether it takes in a fighter of the side that it is on. */
    boolean covers(Role fighter, Role user, @Nullable Role foe, @Nullable Role ally) {
        return switch (this) {
            case FOE -> fighter == foe;
            case OTHER_FOES -> fighter != foe;
            case SELF -> fighter == user;
            case ALLY -> fighter == ally;
            case FOES, ALLIES -> true;
        };
    }
}
