package org.questrpg.core.combat;

/**
 * An ability, or anything else {@link Usable}, as a player sees it.
 *
 * @param id its id
 * @param name its name
 * @param description what it does, made from its data
 * @param pick whom its user picks
 * @param mana what it costs this user
 * @param cooldown the turns for which a use bars it
 * @param turnsBarred the user's turns, counting one under way, for which it is barred now
 */
public record AbilityView(
        String id, String name, String description, Pick pick, long mana, int cooldown, int turnsBarred) {

    /** As a fighter has it outside a fight. */
    public static AbilityView of(Usable usable, Role user, Mechanics mechanics) {
        return of(usable, user, 0, mechanics);
    }

    /** As a fighter has it in a fight. */
    public static AbilityView of(Usable usable, Role user, Battle battle) {
        return of(usable, user, battle.turnsBarred(user, usable), battle.rules.mechanics());
    }

    private static AbilityView of(Usable usable, Role user, int turnsBarred, Mechanics mechanics) {
        return new AbilityView(
                usable.id(),
                usable.name(),
                mechanics.describe(usable.effects()),
                usable.pick(),
                user.manaCostOf(usable),
                usable.cooldown(),
                Math.min(turnsBarred, usable.cooldown()));
    }
}
