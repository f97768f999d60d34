package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;

/** Says what a battle's actor may use, and on whom. It changes nothing. */
final class Choices {
    private Choices() {}

    static Optional<Refusal> check(Battle battle, Usable usable, int target) {
        Role user = battle.actor();
        int barred = battle.turnsBarred(user, usable);
        if (barred > 0) {
            return Refusal.because(
                    Reason.NOT_NOW, usable.name() + " is ready in " + barred + (barred == 1 ? " turn." : " turns."));
        }
        long cost = user.manaCostOf(usable);
        if (user.currentMana() < cost) {
            return Refusal.because(
                    Reason.NOT_ENOUGH_MANA,
                    user.name() + " has " + user.currentMana() + " mana and " + usable.name() + " costs " + cost + ".");
        }
        return switch (usable.pick()) {
            case FOE -> checkFoe(battle.opponents(), target);
            case ALLY -> Targeting.check(battle.alliesOf(user), target, "ally");
            case NOBODY ->
                target == Battle.NO_TARGET
                        ? Optional.empty()
                        : Refusal.because(Reason.UNKNOWN_COMMAND, usable.name() + " takes no target.");
        };
    }

    static Optional<Refusal> checkFoe(List<Role> foes, int index) {
        Optional<Refusal> refusal = Targeting.check(foes, index, "opponent");
        int taunter = Targeting.taunter(foes);
        return refusal.isPresent() || taunter < 0 || taunter == index
                ? refusal
                : Refusal.because(Reason.BLOCKED, foes.get(taunter).name() + " taunts, and must be the target.");
    }

    /** What {@link #check} allows, without the cost of its sentences. */
    static List<Integer> targets(Battle battle, Usable usable) {
        Role user = battle.actor();
        Pick pick = usable.pick();
        if (battle.turnsBarred(user, usable) > 0 || user.currentMana() < user.manaCostOf(usable)) {
            return List.of();
        } else if (pick == Pick.NOBODY) {
            return List.of(Battle.NO_TARGET);
        }
        List<Role> side = pick == Pick.FOE ? battle.opponents() : battle.alliesOf(user);
        int taunter = pick == Pick.FOE ? Targeting.taunter(side) : -1;
        List<Integer> targets = new ArrayList<>(side.size());
        for (int index = 0; index < side.size(); index++) {
            if (side.get(index).isStanding() && (taunter < 0 || taunter == index)) {
                targets.add(index);
            }
        }
        return targets;
    }
}
