package org.questrpg.core.combat;

import java.util.function.ToLongBiFunction;

/**
 * What an amount may be a percentage of. A game names more in its {@link Vocabulary}.
 *
 * @param key its word in an effect's {@code of}
 * @param words what follows the percentage in a description: "8% of full HP"
 * @param value finds it for a target, given the rules that the effect runs under; it must change nothing
 */
public record Measure(String key, String words, ToLongBiFunction<CombatRules, Role> value) {
    /** The target's full HP. */
    public static final Measure FULL_HP = new Measure("full-hp", "full HP", (rules, target) -> target.fullHp());

    /** The blow just dealt or taken. Only the running list knows that figure, so the value here is for no blow. */
    public static final Measure DAMAGE = new Measure("damage", "the damage", (rules, target) -> 0);
}
