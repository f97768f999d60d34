package org.questrpg.core.dice;

/** What a draw decides. Each constant says what {@link ScriptedDice#then} must give for it. */
public enum Purpose {
    /** Indexes that lay out the map or shuffle the board. */
    LAYOUT(0),
    /** A die, 1 to 6, rolled for the turn order. */
    ORDER(1),
    /** A die, 1 to 6, rolled to move. */
    MOVE(1),
    /** A chance: a step starts a fight. */
    ENCOUNTER(2),
    /** An index, from 0, among the monsters that may appear. */
    MONSTER(2),
    /** A chance: a blow lands. */
    HIT(3),
    /** A figure in a damage range: a spell's base, or the board's 80 to 120. */
    DAMAGE(3),
    /** A chance: a weapon stuns or strikes a critical blow, or an effect happens. */
    ABILITY(3),
    /** A chance: fleeing works. */
    FLEE(3),
    /** A chance: a beaten monster drops something. */
    DROP(4),
    /** A ticket, from 0, in a table of prizes where each prize holds as many tickets as its weight. */
    PRIZE(4),
    /** Anything that a bot draws. A match also draws the seed of its bots' scratch dice with it. */
    CHOICE(5),
    /** Whatever a game of your own draws that none of the others describes. */
    OTHER(1);

    // Purposes with different streams never disturb each other: one more blow changes no map and no later encounter.
    final int stream;

    Purpose(int stream) {
        this.stream = stream;
    }
}
