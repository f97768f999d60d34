package org.questrpg.modes.tycoon;

/** One thing that a {@link GreedyBot} never does, so that the lab can measure what doing it is worth. */
enum Handicap {
    NONE,
    NO_CLAIM,
    /** It never fights guardians. */
    NO_SEIZE,
    /** It always fights them. */
    NO_PAY,
    NO_SHOP,
    NO_BUILD,
    NO_DUEL,
    NO_BOSS
}
