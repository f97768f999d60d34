package org.questrpg.core.combat;

import org.jspecify.annotations.Nullable;
import org.questrpg.core.Entry;
import org.questrpg.core.Stage;
import org.questrpg.core.dice.Purpose;

/** The course of one blow: the roll to hit, the damage, and the triggers that follow. */
final class Blows {
    static final long MISSED = -1;

    private Blows() {}

    static void attack(Battle battle, Role attacker, Role target, Stage stage) {
        if (!battle.plain) {
            strike(battle, attacker, target, Ability.ATTACK, 100, stage);
        } else if (rollToHit(battle.rules, attacker, target, stage)) {
            long damage = battle.rules.rollDamage(attacker, target, stage);
            hit(attacker, target, damage, stage);
            battle.rules.afterHit(battle, target, damage, stage);
        }
    }

    /** Gives the damage, or {@link #MISSED}. What a trigger does fires no further trigger, so every action ends. */
    static long strike(Battle battle, Role attacker, Role target, Entry source, int percent, Stage stage) {
        boolean ownAction = !(source instanceof Status);
        if (!rollToHit(battle.rules, attacker, target, stage)) {
            if (ownAction) {
                fire(battle, target, Trigger.DODGED, attacker, 0, stage);
            }
            return MISSED;
        }
        long millionths = Blow.millionths(percent, attacker.statuses, target.statuses);
        long damage = battle.rules.rollBlow(new Blow(attacker, target, source, millionths), stage);
        hit(attacker, target, damage, stage);
        if (ownAction) {

            battle.rules.afterHit(battle, target, damage, stage);
            fire(battle, attacker, Trigger.HIT, target, damage, stage);
            fire(battle, target, Trigger.STRUCK, attacker, damage, stage);
            if (!target.isStanding()) {
                fire(battle, attacker, Trigger.KILL, target, damage, stage);
            }
        }
        return damage;
    }

    static boolean rollToHit(CombatRules rules, Role attacker, Role target, Stage stage) {
        int chance = Blow.hitChance(rules.hitChance(attacker, target), attacker.statuses, target.statuses);
        boolean lands = stage.dice().chance(Purpose.HIT, chance);
        if (!lands) {
            stage.announce(() -> new CombatEvent.Missed(attacker.who(), target.who()));
        }
        return lands;
    }

    static void hit(Role attacker, Role target, long damage, Stage stage) {
        target.setHp(target.hp() - damage);
        stage.announce(() -> new CombatEvent.Hit(attacker.who(), target.who(), damage, target.hp()));
        announceIfDown(target, stage);
    }

    static void hurt(Role target, long damage, Stage stage) {
        target.setHp(target.hp() - damage);
        stage.announce(() -> new CombatEvent.Hurt(target.who(), damage, target.hp()));
        announceIfDown(target, stage);
    }

    static void fireForAll(Battle battle, Trigger trigger, Stage stage) {
        for (int place = 0; !battle.plain && place < battle.sides.size(); place++) {
            fire(battle, battle.sides.at(place), trigger, null, 0, stage);
        }
    }

    /** With no other party, a trigger's foe is the one whom the bearer faces. */
    static void fire(Battle battle, Role bearer, Trigger trigger, @Nullable Role other, long damage, Stage stage) {
        if (bearer.statuses != Statuses.NONE && bearer.isStanding() && bearer.statuses.reactsTo(trigger)) {
            EffectRun.inside(battle, bearer, Ability.ATTACK, null, stage)
                    .fire(trigger, other == null ? battle.sides.foeOf(bearer, Role::activeStatuses) : other, damage);
        }
    }

    private static void announceIfDown(Role target, Stage stage) {
        if (!target.isStanding()) {
            stage.announce(() -> new CombatEvent.Fell(target.who()));
        }
    }
}
