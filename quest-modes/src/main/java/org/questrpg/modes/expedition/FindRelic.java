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

/** E23: makes a relic offer once its list, or the fight, is done. */
@Key("relic")
public record FindRelic(
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {
    @Override
    public void apply(EffectRun use, Role user) {
        FightRules.runOf(use).offersDue++;
    }

    @Override
    public String describe(Mechanics mechanics) {
        return "finds a relic";
    }
}
