package org.questrpg.core;

/** Why an action is refused, as a code for programs. */
public enum Reason {
    /** The match has ended. */
    GAME_OVER,
    /** The text names no command, or has words that the command does not take. */
    UNKNOWN_COMMAND,
    /** A word or number names no hero, item, direction or opponent. */
    UNKNOWN_NAME,
    /** A word was left out, and several would fit. */
    AMBIGUOUS,
    /** The action belongs to another place or moment, or to another fighter. */
    NOT_NOW,
    /** The way is blocked, or leads off the map. */
    BLOCKED,
    /** The target is already down. */
    TARGET_DOWN,
    /** No shop sells the item. */
    NOT_FOR_SALE,
    /** The buyer lacks the money. */
    TOO_EXPENSIVE,
    /** The buyer's level is below the item's. */
    LEVEL_TOO_LOW,
    /** No more can be carried, drunk or upgraded. */
    LIMIT_REACHED,
    /** The item is not in the bag. */
    NOT_OWNED,
    /** The item cannot be used in that way. */
    WRONG_KIND,
    /** The item is being held or worn. */
    IN_USE,
    /** The caster lacks the mana. */
    NOT_ENOUGH_MANA,
    /** The action would change nothing. */
    NO_EFFECT
}
