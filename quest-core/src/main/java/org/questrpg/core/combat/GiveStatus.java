package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Gives a status for some of the bearer's own {@code turns}, or with 0 to the end of the fight. */
@Key("status")
public record GiveStatus(
        String status,

        @Omittable @Range(min = 1, max = Statuses.MOST_TURNS)
        int turns,

        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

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
        checks.id(path + ".status", Status.class, "status", status);
    }

    @Override
    public void apply(EffectRun run, Role bearer) {
        run.battle().give(bearer, run.mechanics().status(status), turns, run.stage());
    }

    @Override
    public void preview(Preview preview, Role bearer) {
        preview.give(bearer, preview.mechanics().status(status), turns);
    }

    @Override
    public String describe(Mechanics mechanics) {
        String time = turns == 0 ? " for the fight" : " for " + turns + (turns == 1 ? " turn" : " turns");
        return Descriptions.transfer(1, mechanics.status(status).name(), aim()) + time;
    }
}
