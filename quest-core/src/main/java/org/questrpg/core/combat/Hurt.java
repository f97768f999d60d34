package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Takes HP with no roll, whatever the modifiers and armor. Outside a fight it leaves 1 HP. */
public record Hurt(
        @Range(min = 1) int amount,
        Optional<String> of,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    /** Takes a fixed number of HP. */
    public Hurt(int amount, Target target) {
        this(amount, Optional.empty(), Optional.of(target), 100, Optional.empty(), Optional.empty());
    }

    @Override
    public Target defaultTarget() {
        return Target.FOE;
    }

    @Override
    public void apply(EffectRun run, Role victim) {
        run.hurt(victim, run.amount(amount, of, victim));
    }

    @Override
    public void preview(Preview preview, Role victim) {
        preview.hurt(victim, preview.amount(amount, of, victim));
    }

    @Override
    public String describe(Mechanics mechanics) {
        String hp = mechanics.describe(amount, of, "HP");
        return aim() == Target.SELF ? "loses " + hp : "hurts " + aim().words() + " for " + hp;
    }
}
