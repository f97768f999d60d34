package org.questrpg.core.combat;

import com.google.common.math.LongMath;
import org.questrpg.core.Entry;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.dice.Dice;

/**
 * A blow that lands, for a game's formulas to put a figure on.
 *
 * @param attacker who strikes, which in a trigger need not be the battle's actor
 * @param target who is struck
 * @param source what it comes from: {@link Ability#ATTACK}, something else {@link Usable}, or a {@link Status}
 * @param millionths the strike's amount × (100 + damage dealt) × (100 + damage taken); a million for a plain blow
 */
public record Blow(Role attacker, Role target, Entry source, long millionths) {
    private static final long PLAIN = 1_000_000;

    /** Scales the damage that a plain blow would do, rounding down. */
    public long scale(long damage) {
        return millionths == PLAIN ? damage : fraction(damage, millionths, PLAIN);
    }

    static long millionths(int amount, Statuses attacker, Statuses target) {
        if (attacker == Statuses.NONE && target == Statuses.NONE) {
            return amount * (PLAIN / 100);
        }
        return LongMath.saturatedMultiply(
                amount * attacker.percent(Modifier.DAMAGE_DEALT), target.percent(Modifier.DAMAGE_TAKEN));
    }

    static int hitChance(int plainChance, Statuses attacker, Statuses target) {
        if (attacker == Statuses.NONE && target == Statuses.NONE) {
            return plainChance;
        }
        long points = (long) attacker.total(Modifier.HIT_CHANCE) - target.total(Modifier.DODGE);
        return (int) Math.max(0, Math.min(Dice.CERTAIN, plainChance + points * Dice.PERCENT));
    }

    /** For figures that are not negative. It stops at the ceiling, and is exact unless the product passes 63 bits. */
    static long fraction(long amount, long numerator, long denominator) {
        long product = LongMath.saturatedMultiply(amount, numerator);
        return Math.min(
                Amounts.MAX,
                product == Long.MAX_VALUE
                        ? (long) ((double) amount * (double) numerator / (double) denominator)
                        : product / denominator);
    }
}
