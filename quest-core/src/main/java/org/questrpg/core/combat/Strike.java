package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** A blow by the game's own formulas, at {@code amount} percent. If it misses, the rest of the list skips that target. */
public record Strike(
        @Omittable(100) @Range(min = 1, max = 10_000) int amount,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    /** A blow at the foe. */
    public Strike(int amount) {
        this(amount, Optional.empty(), 100, Optional.empty(), Optional.empty());
    }

    @Override
    public Target defaultTarget() {
        return Target.FOE;
    }

    @Override
    public boolean needsFight() {
        return true;
    }

    @Override
    public void check(String path, EffectChecks checks) {
        if (!aim().isHostile()) {
            checks.fail(
                    path + ".target", "a strike is aimed at foe, foes or other-foes. Use \"hurt\" on the user's side.");
        }
    }

    @Override
    public void apply(EffectRun run, Role foe) {
        run.strike(foe, amount);
    }

    @Override
    public void preview(Preview preview, Role foe) {
        preview.strike(foe, amount);
    }

    @Override
    public String describe(Mechanics mechanics) {
        return "strikes" + (aim() == Target.FOE ? "" : " " + aim().words())
                + (amount == 100 ? "" : " for " + amount + "%");
    }
}
