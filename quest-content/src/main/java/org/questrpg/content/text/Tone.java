package org.questrpg.content.text;

/** What some words or a figure mean. Each frontend has a colour for each tone. */
public enum Tone {
    /** Nothing special. */
    PLAIN,
    /** Of little weight. */
    MUTED,
    /** Something to type. */
    COMMAND,
    /** A gain or a success. */
    GOOD,
    /** A loss or a failure. */
    BAD,
    /** A danger or a refusal. */
    WARNING,
    /** A sum of money. */
    MONEY,
    /** Mana. */
    MANA,
    /** An item. */
    ITEM,
    /** A monster. */
    MONSTER,
    /** The first seat, or the first hero of a party. */
    FIRST,
    /** The second. */
    SECOND,
    /** The third. */
    THIRD,
    /** The fourth. */
    FOURTH;

    private static final int SEATS = 4;

    /** The tone of a player's seat or a hero's place in the party, counted from 0. */
    public static Tone seat(int index) {
        return values()[FIRST.ordinal() + index % SEATS];
    }
}
