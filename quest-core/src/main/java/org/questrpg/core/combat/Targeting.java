package org.questrpg.core.combat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;

/** Picks one fighter of a side. */
final class Targeting {
    private Targeting() {}

    /** The first of the standing with the least HP, in whole percent of full. */
    static @Nullable Role mostHurt(List<? extends Role> side) {
        Role worst = null;
        for (Role fighter : side) {
            if (fighter.isStanding() && (worst == null || health(fighter) < health(worst))) {
                worst = fighter;
            }
        }
        return worst;
    }

    private static long health(Role fighter) {
        return fighter.hp() * 100 / Math.max(1, fighter.fullHp());
    }

    static Optional<Integer> freePlace(List<Role> side, int most) {
        return IntStream.range(0, most)
                .filter(index -> index >= side.size() || !side.get(index).isStanding())
                .boxed()
                .findFirst();
    }

    static Optional<Refusal> check(List<Role> side, int index, String noun) {
        if (index < 0 || index >= side.size()) {
            return Refusal.because(Reason.UNKNOWN_NAME, "There is no " + noun + " " + (index + 1L) + ".");
        }
        return side.get(index).isStanding()
                ? Optional.empty()
                : Refusal.because(Reason.TARGET_DOWN, side.get(index).name() + " is already down.");
    }
}
