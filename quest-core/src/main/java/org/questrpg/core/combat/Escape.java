package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** The user gets away, which ends the fight with no winner. The target is only what its conditions are about. */
public record Escape(
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    /** An escape that always works. */
    public Escape() {
        this(Optional.empty(), 100, Optional.empty(), Optional.empty());
    }

    @Override
    public boolean needsFight() {
        return true;
    }

    @Override
    public void apply(EffectRun run, Role ignored) {
        run.battle().escape(run.user(), run.stage());
    }

    @Override
    public String describe(Mechanics mechanics) {
        return "escapes from the fight";
    }
}
