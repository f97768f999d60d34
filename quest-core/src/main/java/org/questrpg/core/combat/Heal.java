package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Restores HP with no roll, scaled by the target's {@link Modifier#HEALING}, up to full HP. */
public record Heal(
        @Range(min = 1) int amount,
        Optional<String> of,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    @Override
    public void apply(EffectRun run, Role patient) {
        long gained = patient.restoreHp(run.amount(amount, of, patient));
        if (gained > 0) {
            run.stage().announce(() -> new EffectEvent.Healed(patient.who(), gained, patient.hp()));
        }
    }

    @Override
    public void preview(Preview preview, Role patient) {
        preview.heal(patient, preview.amount(amount, of, patient).usual());
    }

    @Override
    public String describe(Mechanics mechanics) {
        return "heals " + (aim() == Target.SELF ? "" : aim().words() + " for ") + mechanics.describe(amount, of, "HP");
    }
}
