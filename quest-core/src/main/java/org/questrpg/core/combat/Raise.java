package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Changes a figure for good, by {@link Role#raiseForGood}. */
public record Raise(
        Figure stat,
        @Range(min = -1_000_000) int amount,
        Optional<String> of,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    @Override
    public void check(String path, EffectChecks checks) {
        checks.figure(path + ".stat", stat);
    }

    @Override
    public void apply(EffectRun run, Role fighter) {
        long before = fighter.ownFigure(stat);
        fighter.raiseForGood(stat, run.amount(amount, of, fighter));
        if (fighter.ownFigure(stat) != before) {
            run.stage()
                    .announce(() ->
                            new EffectEvent.Raised(fighter.who(), stat, before, fighter.ownFigure(stat), fighter.hp()));
        }
    }

    @Override
    public String describe(Mechanics mechanics) {
        return (amount < 0 ? "lowers " : "raises ") + stat.words() + " by "
                + mechanics.describe(Math.abs(amount), of, "") + (aim() == Target.SELF ? "" : " for " + aim().words());
    }
}
