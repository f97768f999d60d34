package org.questrpg.core.combat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.text.Spelling;

/** What a battle's actor may use and on whom, and the using of it. */
final class Choices {
    private Choices() {}

    static Optional<Refusal> checkAbility(Battle battle, String id, int target) {
        List<Ability> known = battle.actor().knownAbilities();
        for (Ability ability : known) {
            if (ability.id().equals(id)) {
                return check(battle, ability, target);
            }
        }
        String name = battle.actor().name();
        return battle.rules
                .mechanics()
                .find(Ability.class, id)
                .map(other -> Refusal.because(Reason.NOT_OWNED, name + " cannot use " + other.name() + "."))
                .orElseGet(() -> Refusal.because(
                        Reason.UNKNOWN_NAME,
                        known.isEmpty()
                                ? name + " has no abilities."
                                : Spelling.unknown("ability", id, Lists.transform(known, Ability::id))));
    }

    static Optional<Refusal> checkCost(Battle battle, Usable usable) {
        Role user = battle.actor();
        int barred = usable.cooldown() == 0 ? 0 : battle.turnsBarred(user, usable);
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
        return Optional.empty();
    }

    static Optional<Refusal> check(Battle battle, Usable usable, int target) {
        Optional<Refusal> refusal = checkCost(battle, usable);
        if (refusal.isPresent()) {
            return refusal;
        }
        return switch (usable.pick()) {
            case FOE -> checkFoe(battle, target);
            case ALLY -> Targeting.check(battle.alliesOf(battle.actor()), target, "ally");
            case NOBODY ->
                target == Battle.NO_TARGET
                        ? Optional.empty()
                        : Refusal.because(Reason.UNKNOWN_COMMAND, usable.name() + " takes no target.");
        };
    }

    static Optional<Refusal> checkFoe(Battle battle, int index) {
        List<Role> foes = battle.opponents();
        Optional<Refusal> refusal = Targeting.check(foes, index, "opponent");
        int taunter = battle.taunter();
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
        int taunter = pick == Pick.FOE ? battle.taunter() : -1;
        List<Integer> targets = new ArrayList<>(side.size());
        for (int index = 0; index < side.size(); index++) {
            if (side.get(index).isStanding() && (taunter < 0 || taunter == index)) {
                targets.add(index);
            }
        }
        return targets;
    }

    static @Nullable Role picked(Battle battle, Usable usable, int target) {
        return switch (usable.pick()) {
            case FOE -> battle.opponents().get(target);
            case ALLY -> battle.alliesOf(battle.actor()).get(target);
            case NOBODY -> null;
        };
    }

    static List<Impact> preview(Battle battle, Usable usable, int target) {
        Role picked = picked(battle, usable, target);
        boolean atFoe = usable.pick() == Pick.FOE;
        return new Preview(battle).run(battle.actor(), usable, atFoe ? picked : null, atFoe ? null : picked);
    }

    static void apply(Battle battle, Usable usable, int target, Stage stage) {
        List<Effect> effects = usable.effects();
        if (effects.isEmpty()) {
            return;
        }
        Role picked = picked(battle, usable, target);
        boolean atFoe = usable.pick() == Pick.FOE;
        EffectRun.inside(battle, battle.actor(), usable, atFoe ? picked : null, stage)
                .withAlly(atFoe ? null : picked)
                .apply(effects);
    }

    /** A monster takes the foe that it faces, and its most hurt ally. */
    static void playMove(Battle battle, Ability move, Role foe, Stage stage) {
        Role monster = battle.actor();
        Pick pick = move.pick();
        Role ally = pick == Pick.ALLY ? Targeting.mostHurt(battle.alliesOf(monster)) : null;
        announceUse(monster, move, pick == Pick.FOE ? foe : ally, stage);
        EffectRun.inside(battle, monster, move, foe, stage).withAlly(ally).apply(move.effects());
    }

    static void announceUse(Role user, Usable usable, @Nullable Role target, Stage stage) {
        stage.announce(() -> new EffectEvent.AbilityUsed(
                user.who(),
                usable.id(),
                usable.name(),
                Optional.ofNullable(target).map(Role::who),
                user.currentMana()));
    }
}
