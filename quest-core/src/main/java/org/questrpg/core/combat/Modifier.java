package org.questrpg.core.combat;

/**
 * A figure that statuses change, added up over statuses and stacks. A game names more in its {@link Vocabulary}, and
 * reads them with {@link Statuses#total} or {@link Statuses#scale}.
 *
 * @param key its key in a status's {@code modifiers}
 * @param words what follows the figure in a description: "+20% damage dealt"
 */
public record Modifier(String key, String words) {
    /** A percentage added to the bearer's blows. */
    public static final Modifier DAMAGE_DEALT = new Modifier("damageDealt", "damage dealt");

    /** A percentage added to blows at the bearer. */
    public static final Modifier DAMAGE_TAKEN = new Modifier("damageTaken", "damage taken");

    /** A percentage added to the healing that the bearer receives. */
    public static final Modifier HEALING = new Modifier("healing", "healing received");

    /** A percentage added to what the bearer pays in mana. */
    public static final Modifier MANA_COST = new Modifier("manaCost", "mana cost");

    /** Points added to the bearer's chance to hit. */
    public static final Modifier HIT_CHANCE = new Modifier("hitChance", "chance to hit");

    /** Points taken from the chance to hit the bearer. */
    public static final Modifier DODGE = new Modifier("dodge", "chance to dodge");
}
