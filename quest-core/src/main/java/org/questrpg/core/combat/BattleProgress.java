package org.questrpg.core.combat;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.text.Names;

/** Turns what a battle knows of its fighters into plain records and back, refusing those it could not go on from. */
final class BattleProgress {
    private BattleProgress() {}

    static Battle.Progress take(Battle battle) {
        List<Integer> stunned = new ArrayList<>();
        List<FighterProgress> fighters = new ArrayList<>();
        for (int place = 0; place < battle.sides.size(); place++) {
            Statuses borne = battle.sides.at(place).statuses;
            List<FighterProgress.HeldStatus> statuses = new ArrayList<>();
            for (int i = 0; i < borne.size(); i++) {
                Statuses.Held held = borne.get(i);
                if (held.status().is(Status.STUN)) {
                    stunned.add(place);
                } else if (!held.lasting()) {
                    statuses.add(new FighterProgress.HeldStatus(held.status().id(), held.turns(), held.stacks()));
                }
            }
            Stance stance = battle.sides.stance(place);
            if (!statuses.isEmpty() || !stance.equals(Stance.FIRST)) {
                fighters.add(new FighterProgress(
                        place,
                        stance.move(),
                        stance.faces(),
                        stance.waits(),
                        stance.cooldowns(),
                        List.copyOf(statuses)));
            }
        }
        return new Battle.Progress(
                battle.round(), battle.sides.placeOf(battle.actor()), List.copyOf(stunned), List.copyOf(fighters));
    }

    static void restore(Battle battle, Battle.Progress progress) {
        for (FighterProgress stored : progress.fighters()) {
            Role fighter = battle.sides.at(battle.sides.checkedPlace(stored.place()));
            Preconditions.checkArgument(
                    stored.move() >= 0
                            && stored.move() < Math.max(1, fighter.moveCycle().size()),
                    "%s has no move %s",
                    fighter.name(),
                    stored.move());
            battle.sides.setStance(
                    stored.place(),
                    new Stance(stored.move(), stored.faces(), stored.waits(), List.copyOf(stored.cooldowns())));
            stored.statuses().forEach(status -> restore(fighter, status, battle.rules.mechanics()));
        }
        for (int place : progress.stunned()) {
            battle.addStatus(battle.sides.at(battle.sides.checkedPlace(place)), Status.STUN, 1);
        }
    }

    private static void restore(Role fighter, FighterProgress.HeldStatus stored, Mechanics mechanics) {
        Status status = mechanics
                .find(Status.class, stored.status())
                .orElseThrow(() -> new IllegalArgumentException("there is no status " + Names.quote(stored.status())));
        Preconditions.checkArgument(
                fighter.statuses.indexOf(status) < 0 && stored.stacks() <= status.maxStacks(),
                "%s has too much of %s",
                fighter.name(),
                status.id());
        fighter.statuses = fighter.statuses.with(new Statuses.Held(status, stored.turns(), stored.stacks(), false));
    }
}
