package org.questrpg.core.combat;

import com.google.common.primitives.Longs;
import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;

/** Gives mana up to the full figure, or with a negative amount takes it, down to 0. */
@Key("mana")
public record ChangeMana(
        @Range(min = -1_000_000) int amount,
        Optional<String> of,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance,
        @Key("if") Optional<Condition> onlyIf,
        Optional<Condition> unless)
        implements Effect {

    @Override
    public void apply(EffectRun run, Role fighter) {
        long before = fighter.currentMana();
        long most = Math.max(before, fighter.ownFigure(Figure.MANA));
        fighter.setCurrentMana(Longs.constrainToRange(before + run.amount(amount, of, fighter), 0, most));
        if (fighter.currentMana() != before) {
            run.stage().announce(() -> new EffectEvent.ManaChanged(fighter.who(), before, fighter.currentMana()));
        }
    }

    @Override
    public String describe(Mechanics mechanics) {
        return Descriptions.transfer(amount, mechanics.describe(Math.abs(amount), of, "mana"), aim());
    }
}
