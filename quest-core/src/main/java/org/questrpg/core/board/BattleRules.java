package org.questrpg.core.board;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** The formulas of a battle (B16 to B18), and what weapons add to them (B24). */
final class BattleRules implements CombatRules {
    static final BattleRules INSTANCE = new BattleRules();
    static final int WEAKEST_ROLL = 80;
    static final int STRONGEST_ROLL = 120;

    private static final int BASE_HIT_PERCENT = 30;
    private static final int MOST_HIT_PERCENT = 95;
    private static final int LEAST_FLEE_PERCENT = 10;
    private static final int MOST_FLEE_PERCENT = 90;
    private static final int STRENGTH_FACTOR = 30;
    private static final int BASE_DEFENSE = 25;

    private BattleRules() {}

    /** B16. */
    @Override
    public int hitChance(Role attacker, Role target) {
        return Math.min(MOST_HIT_PERCENT, BASE_HIT_PERCENT + share(attacker.agility(), target.agility()))
                * Dice.PERCENT;
    }

    /** The fastest standing monster gives chase (B18). */
    static int fleeChance(Player player, List<Monster> monsters) {
        long fastest = 0;
        for (Monster monster : monsters) {
            fastest = monster.isStanding() ? Math.max(fastest, monster.agility()) : fastest;
        }
        return Ints.constrainToRange(share(player.agility(), fastest), LEAST_FLEE_PERCENT, MOST_FLEE_PERCENT)
                * Dice.PERCENT;
    }

    private static int share(long own, long other) {
        return (int) (100 * own / (own + other));
    }

    /** B17, for a roll from 80 to 120. */
    static long damage(long strength, long defense, int roll) {
        return Math.max(1, strength * STRENGTH_FACTOR * roll / ((BASE_DEFENSE + defense) * 100));
    }

    /** The damage of one fighter's hit on another, before any critical blow. */
    static long damage(Role attacker, Role target, int roll) {
        long defense = Amounts.percent(target.defense(), 100 - power(attacker, BoardItem.Ability.PIERCE));
        return damage(attacker.strength(), defense, roll);
    }

    /** The power of a fighter's weapon if it has this ability, and otherwise 0. */
    static int power(Role fighter, BoardItem.Ability ability) {
        return fighter instanceof Player player && player.weapon().ability() == ability
                ? player.weapon().power()
                : 0;
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        long damage = damage(attacker, target, stage.dice().between(Purpose.DAMAGE, WEAKEST_ROLL, STRONGEST_ROLL));
        if (!triggers(attacker, BoardItem.Ability.CRITICAL, stage)) {
            return damage;
        }
        stage.announce(() -> new BoardEvent.Critical(attacker.who()));
        return 2 * damage;
    }

    @Override
    public void afterHit(Battle battle, Role target, long damage, Stage stage) {
        if (target.isStanding() && triggers(battle.actor(), BoardItem.Ability.STUN, stage)) {
            battle.stun(target, stage);
        }
        long splash = Amounts.percent(damage, power(battle.actor(), BoardItem.Ability.CLEAVE));
        if (splash > 0) {
            cleave(battle, target, splash, stage);
        }
    }

    private static void cleave(Battle battle, Role target, long splash, Stage stage) {
        List<Role> others = new ArrayList<>(battle.opponents());
        others.removeIf(other -> other.equals(target) || !other.isStanding());
        if (!others.isEmpty()) {
            stage.announce(() -> new BoardEvent.Cleaved(battle.actor().who()));
            others.forEach(other -> battle.hurt(other, splash, stage));
        }
    }

    private static boolean triggers(Role attacker, BoardItem.Ability ability, Stage stage) {
        int power = power(attacker, ability);
        return power > 0 && stage.dice().chance(Purpose.ABILITY, power * Dice.PERCENT);
    }
}
