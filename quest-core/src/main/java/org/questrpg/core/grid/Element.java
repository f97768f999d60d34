package org.questrpg.core.grid;

/** A spell's element, which decides what it weakens (Q24). */
public enum Element {
    /** Lowers a monster's damage. */
    ICE,
    /** Lowers a monster's defense. */
    FIRE,
    /** Lowers a monster's chance to dodge. */
    LIGHTNING,
    /** Weakens nothing: a spell with effects of its own may leave its element out. */
    NONE
}
