package org.questrpg.core.combat;

/**
 * A moment at which statuses act. A game names more in its {@link Vocabulary}, and fires them with {@link
 * EffectRun#fire}.
 *
 * @param key its word in a trigger's {@code when}
 * @param words how a description of it begins: "On a kill"
 * @param inFight whether it fires while a fight goes on, so that its effects may need one
 */
public record Trigger(String key, String words, boolean inFight) {
    /** A fight starts. It does not fire for one who joins later. */
    public static final Trigger FIGHT_START = new Trigger("fight-start", "As a fight starts", true);

    /** The bearer's turn starts, stunned or not. */
    public static final Trigger TURN_START = new Trigger("turn-start", "Each turn", true);

    /** The bearer lands a blow. */
    public static final Trigger HIT = new Trigger("hit", "On a hit", true);

    /** A blow lands on the bearer. */
    public static final Trigger STRUCK = new Trigger("struck", "When struck", true);

    /** A blow misses the bearer. */
    public static final Trigger DODGED = new Trigger("dodged", "After a dodge", true);

    /** The bearer's own action fells a foe. */
    public static final Trigger KILL = new Trigger("kill", "On a kill", true);

    /** The bearer's side has won, and the bearer is standing. */
    public static final Trigger FIGHT_WON = new Trigger("fight-won", "After a win", false);
}
