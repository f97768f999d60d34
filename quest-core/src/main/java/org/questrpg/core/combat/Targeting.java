package org.questrpg.core.combat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;

/** Picks one fighter of a side. An index is -1 where nobody fits. */
final class Targeting {
    private Targeting() {}

    /** The first standing taunter. */
    static int taunter(List<Role> side) {
        for (int i = 0; i < side.size(); i++) {
            if (side.get(i).statuses.taunts() && side.get(i).isStanding()) {
                return i;
            }
        }
        return -1;
    }

    /** A taunter; else the one wanted, if standing; else the first one standing. */
    static int faced(List<Role> side, int wanted, Function<Role, Statuses> statuses) {
        int faced = -1;
        for (int i = 0; i < side.size(); i++) {
            Role fighter = side.get(i);
            if (fighter.isStanding()) {
                if (statuses.apply(fighter).taunts()) {
                    return i;
                }
                faced = faced < 0 || i == wanted ? i : faced;
            }
        }
        return faced;
    }

    /** A taunter; else the first of the standing with the least HP. */
    static int weakest(List<Role> side) {
        int weakest = -1;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < side.size(); i++) {
            Role fighter = side.get(i);
            if (fighter.isStanding() && fighter.statuses.taunts()) {
                return i;
            } else if (fighter.isStanding() && fighter.hp() < least) {
                weakest = i;
                least = fighter.hp();
            }
        }
        return weakest;
    }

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
