package org.questrpg.modes.tycoon;

import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Target;

/** Changes the size of the target's cheapest land that stays between a Camp and a Castle (T22). */
@Key("build")
public record ResizeLand(
        @Range(min = -2, max = 2) int amount,
        Optional<Target> target,
        @Omittable(100) @Range(min = 1, max = 100) int chance)
        implements Effect {

    @Override
    public void check(String path, EffectChecks checks) {
        if (amount == 0) {
            checks.fail(path + ".amount", "0 changes nothing. Give 1 or 2 to build, or -1 or -2 to pull down.");
        }
    }

    @Override
    public void apply(EffectRun run, Role owner) {
        TycoonState state = FightRules.stateOf(run.rules());
        if (owner instanceof Player player) {
            state.lands.cheapestFirst(player).stream()
                    .filter(land -> land.size().canChangeBy(amount))
                    .findFirst()
                    .ifPresent(land -> {
                        state.put(land.resized(amount));
                        run.stage()
                                .announce(() ->
                                        new TycoonEvent.Resized(player.who(), state.viewOf(land.tile()), amount > 0));
                    });
        }
    }

    @Override
    public String describe(Mechanics mechanics) {
        return (amount > 0 ? "raises" : "lowers") + " the cheapest land"
                + (aim() == Target.SELF ? "" : " of " + aim().words())
                + (Math.abs(amount) == 1 ? " one size" : " two sizes");
    }
}
