package org.questrpg.modes.tycoon;

import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Escape;
import org.questrpg.core.combat.Heal;
import org.questrpg.core.combat.Hurt;
import org.questrpg.core.combat.Modifier;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Strike;
import org.questrpg.core.combat.Usable;

/** How the greedy bot fights. It weighs blows as if each hit on a middling roll, since a full preview would slow the lab. */
record GreedyFighter(TycoonState state, Player player, Battle battle) {

    /** A plain blow's damage. */
    static long blow(Role attacker, Role target) {
        long damage = BoardFormulas.damage(attacker.strength(), target.defense(), 100);
        return Math.max(
                1,
                target.activeStatuses()
                        .scale(attacker.activeStatuses().scale(damage, Modifier.DAMAGE_DEALT), Modifier.DAMAGE_TAKEN));
    }

    /** The plain blows that fell a target. */
    static long blows(Role attacker, Role target) {
        return LongMath.divide(target.hp(), blow(attacker, target), RoundingMode.CEILING);
    }

    /** The percentage of a plain blow that something strikes its foe for. */
    private static int power(Usable usable) {
        int power = 0;
        for (Effect effect : usable.effects()) {
            power += effect instanceof Strike strike ? strike.amount() : 0;
        }
        return power;
    }

    /** Statuses that last one turn are gone before a foe's move lands, so only the relics count. */
    private long plainBlowOf(Role foe) {
        long damage = BoardFormulas.damage(foe.strength(), player.defense(), 100);
        int taken = 100;
        for (Status relic : player.relics().owned()) {
            taken += relic.modifiers().getOrDefault(Modifier.DAMAGE_TAKEN.key(), 0);
        }
        return Amounts.percent(foe.activeStatuses().scale(damage, Modifier.DAMAGE_DEALT), Math.max(0, taken));
    }

    private long shownDamage(Role foe) {
        return battle.isStunned(foe)
                ? 0
                : plainBlowOf(foe) * power(foe.choosesActions() ? Ability.ATTACK : battle.nextMove(foe)) / 100;
    }

    TycoonAction choose() {
        List<Role> foes = battle.opponents();
        int aim = Collections.min(
                battle.targets(Ability.ATTACK),
                Comparator.<Integer>comparingLong(place -> blows(player, foes.get(place)))
                        .thenComparingLong(place -> -shownDamage(foes.get(place))));
        Role target = foes.get(aim);
        boolean kills = blows(player, target) == 1;
        long threat = kills ? -shownDamage(target) : 0;
        long plain = 0;
        int standing = 0;
        for (Role foe : foes) {
            if (foe.isStanding()) {
                threat += shownDamage(foe);
                plain += plainBlowOf(foe);
                standing++;
            }
        }

        List<TycoonAction> wishes = new ArrayList<>();
        if (threat > plain * 3 / 2) {
            wishes.add(use(state.content.mechanics.ability(state.rules.commonAbility()), aim));
        }
        if (threat >= player.hp()) {
            addItems(Heal.class, aim, wishes);
            addItems(Escape.class, aim, wishes);
            wishes.add(new FightActions.Flee());
        }
        if (standing > 1 || state.fight().kind() == FightKind.BOSS) {
            addItems(Hurt.class, aim, wishes);
        }
        for (Ability ability : player.knownAbilities()) {
            boolean sweeps = ability.pick() != Pick.FOE;
            if (power(ability) > 0
                    && (sweeps ? standing > 1 : !kills && (power(ability) > 100 || shownDamage(target) > 0))) {
                wishes.add(use(ability, aim));
            }
        }
        for (TycoonAction wish : wishes) {
            if (state.check(wish).isEmpty()) {
                return wish;
            }
        }
        return new FightActions.Attack(aim);
    }

    private static TycoonAction use(Ability ability, int aim) {
        return new FightActions.UseAbility(ability.id(), target(ability, aim));
    }

    private void addItems(Class<? extends Effect> firstEffect, int aim, List<TycoonAction> wishes) {
        for (TycoonItem.Consumable item : player.bag().items()) {
            if (firstEffect.isInstance(item.effects().get(0))) {
                wishes.add(new FightActions.UseItem(item.id(), target(item, aim)));
            }
        }
    }

    private static int target(Usable usable, int aim) {
        return switch (usable.pick()) {
            case FOE -> aim;
            case ALLY -> 0;
            case NOBODY -> Battle.NO_TARGET;
        };
    }
}
