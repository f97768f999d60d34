package org.questrpg.core.combat;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Gives money, or with a negative amount takes it, down to 0. */
@Key("money")
public record ChangeMoney(
        @Range(min = -1_000_000) int amount,
        Optional<String> of,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    @Override
    public void apply(EffectRun run, Role fighter) {
        long before = fighter.currentMoney();
        fighter.setCurrentMoney(Role.bounded(before + run.amount(amount, of, fighter)));
        if (fighter.currentMoney() != before) {
            run.stage().announce(() -> new EffectEvent.MoneyChanged(fighter.who(), before, fighter.currentMoney()));
        }
    }

    @Override
    public String describe(Mechanics mechanics) {
        String money =
                mechanics.describe(Math.abs(amount), of, mechanics.vocabulary().currency());
        return Descriptions.transfer(amount, money, aim());
    }

    /** What it is sure to take from its user. */
    long price() {
        boolean sure = chance == 100 && onlyIf.isEmpty() && unless.isEmpty() && of.isEmpty();
        return sure && aim() == Target.SELF ? Math.max(0, -amount) : 0;
    }
}
