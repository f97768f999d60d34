package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Tagged;
import org.questrpg.core.Variants;

/**
 * One step of what a spell, an item, a move or a trigger does. Each effect is a record that checks, applies, previews
 * and describes itself. A game adds its own with {@link Variants} on its catalog's record.
 *
 * <p>The engine finds the targets, tests the conditions and rolls the chance. A record takes those keys by declaring
 * components of the same names as the methods here.
 */
@Tagged("effect")
@Variants({
    Strike.class,
    Hurt.class,
    Heal.class,
    ChangeMana.class,
    ChangeMoney.class,
    GiveStatus.class,
    Cleanse.class,
    Raise.class,
    Escape.class
})
public interface Effect {
    /** Does it to one standing target. */
    void apply(EffectRun run, Role target);

    /** Says what it does, as a clause in lower case about its user: "strikes all foes for 70%". */
    String describe(Mechanics mechanics);

    /** Notes what it would do to one target, and changes nothing. By default there are no figures to show. */
    default void preview(Preview preview, Role target) {}

    /** Checks what its {@code @Range}s cannot, such as the ids that it names. The path is the effect's own. */
    default void check(String path, EffectChecks checks) {}

    /** Whether it means nothing outside a fight. */
    default boolean needsFight() {
        return false;
    }

    /** Whom the catalog aims it at, if it says. */
    default Optional<Target> target() {
        return Optional.empty();
    }

    /** Whom it is aimed at if the catalog does not say. */
    default Target defaultTarget() {
        return Target.SELF;
    }

    /** Whom it is aimed at. */
    default Target aim() {
        return target().orElse(defaultTarget());
    }

    /** The {@link Measure} that its amount is a percentage of, if any. */
    default Optional<String> of() {
        return Optional.empty();
    }

    /** The chance, in percent, that it happens. It is rolled for each target, and 100 draws no die. */
    default int chance() {
        return 100;
    }

    /** What must hold for it to happen. Its key is {@code if}. */
    default Optional<Condition> onlyIf() {
        return Optional.empty();
    }

    /** What must not hold for it to happen. */
    default Optional<Condition> unless() {
        return Optional.empty();
    }
}
