package org.questrpg.core.combat;

/**
 * The HP that something may take.
 *
 * @param least on the worst roll
 * @param usual on a middling roll
 * @param most on the best roll
 */
public record Damage(long least, long usual, long most) {
    /** No damage. */
    public static final Damage NONE = of(0);

    /** Damage that no die changes. */
    public static Damage of(long amount) {
        return new Damage(amount, amount, amount);
    }

    Damage percent(int percent) {
        return new Damage(
                Blow.fraction(least, percent, 100),
                Blow.fraction(usual, percent, 100),
                Blow.fraction(most, percent, 100));
    }
}
