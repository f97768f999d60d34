package org.questrpg.core.combat;

import java.util.Optional;
import java.util.function.Function;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/**
 * A test of an effect's target, or of its user. It has either a {@code status} or {@code hpBelow}.
 *
 * @param status the id of a status that the fighter bears
 * @param hpBelow a percentage of full HP that the fighter is under
 * @param on whom it is about
 */
public record Condition(
        Optional<String> status,
        @Range(min = 1, max = 100) Optional<Integer> hpBelow,
        @Omittable On on) {

    /** Whom a condition is about. */
    public enum On {
        /** The effect's target. */
        TARGET,
        /** The effect's user. */
        SELF
    }

    /** Whether an effect's conditions let it happen, with each fighter's statuses found by the function. */
    static boolean allow(Effect effect, Role user, Role target, Function<Role, Statuses> statuses) {
        Condition needed = effect.onlyIf().orElse(null);
        Condition barred = effect.unless().orElse(null);
        return (needed == null || needed.holds(user, target, statuses))
                && (barred == null || !barred.holds(user, target, statuses));
    }

    private boolean holds(Role user, Role target, Function<Role, Statuses> statuses) {
        Role subject = on == On.SELF ? user : target;
        return status.isPresent()
                ? statuses.apply(subject).has(status.get())
                : subject.hp() * 100 < subject.fullHp() * hpBelow.orElseThrow();
    }

    void check(String path, EffectChecks checks) {
        if (status.isPresent() == hpBelow.isPresent()) {
            checks.fail(path, "give either a \"status\" or \"hpBelow\"");
        }
        status.ifPresent(id -> checks.id(path + ".status", Status.class, "status", id));
    }

    String describe(Target aim, Mechanics mechanics) {
        String subject = on == On.SELF || aim == Target.SELF ? "the user" : "the target";
        return subject
                + status.map(id -> " has " + mechanics.status(id).name())
                        .orElseGet(() -> " is under " + hpBelow.orElseThrow() + "% HP");
    }
}
