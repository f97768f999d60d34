package org.questrpg.modes.tycoon;

/** Whom a player fights, and what for. */
public enum FightKind {
    /** The monsters of a wild land, for the right to claim it (T13). */
    WILD,
    /** The monsters of a rival's land, in place of its toll (T14). */
    GUARDIANS,
    /** A rival, for gold and a land (T20). */
    DUEL,
    /** The boss, for gold and its hoard (T21). */
    BOSS
}
