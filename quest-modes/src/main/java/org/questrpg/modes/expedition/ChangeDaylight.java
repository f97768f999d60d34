package org.questrpg.modes.expedition;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Condition;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;

/** E23: adds daylight, or with a negative amount takes it. */
@Key("daylight")
public record ChangeDaylight(
        @Range(min = -100, max = 100) int amount,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {
    @Override
    public void apply(EffectRun use, Role user) {
        Run run = FightRules.runOf(use);
        run.addDaylight(amount);
        use.stage().announce(() -> new ExpeditionEvent.DaylightChanged(amount, run.daylight));
    }

    @Override
    public String describe(Mechanics mechanics) {
        return (amount < 0 ? "loses " : "gains ") + Math.abs(amount) + " daylight";
    }
}
