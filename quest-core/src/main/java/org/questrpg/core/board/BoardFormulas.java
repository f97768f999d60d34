package org.questrpg.core.board;

import com.google.common.primitives.Ints;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Blow;
import org.questrpg.core.combat.Damage;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** The formulas of Monopoly RPG, for any game on its board. Chances are in hundredths of a percent. */
public final class BoardFormulas {
    /** The least that is rolled for a hit's damage. */
    public static final int WEAKEST_ROLL = 80;

    /** The most that is rolled for a hit's damage. */
    public static final int STRONGEST_ROLL = 120;

    /** The upgrades that a weapon takes. */
    public static final int MAX_UPGRADES = 5;

    private static final int BASE_HIT_PERCENT = 30;
    private static final int MOST_HIT_PERCENT = 95;
    private static final int LEAST_FLEE_PERCENT = 10;
    private static final int MOST_FLEE_PERCENT = 90;
    private static final int STRENGTH_FACTOR = 30;
    private static final int BASE_DEFENSE = 25;

    private BoardFormulas() {}

    /** An attack hits with 30% plus the attacker's share of the two agilities, and at most 95% (B16). */
    public static int hitChance(Role attacker, Role target) {
        return Math.min(MOST_HIT_PERCENT, BASE_HIT_PERCENT + share(attacker.agility(), target.agility()))
                * Dice.PERCENT;
    }

    /** Fleeing works with one's share of agility against the fastest standing monster, from 10 to 90% (B18). */
    public static int fleeChance(Role player, List<? extends Role> monsters) {
        long fastest = 0;
        for (Role monster : monsters) {
            fastest = monster.isStanding() ? Math.max(fastest, monster.agility()) : fastest;
        }
        return Ints.constrainToRange(share(player.agility(), fastest), LEAST_FLEE_PERCENT, MOST_FLEE_PERCENT)
                * Dice.PERCENT;
    }

    /** The battle's actor tries to flee from its opponents, and a failure is reported. */
    public static void flee(Battle battle, Stage stage) {
        if (stage.dice().chance(Purpose.FLEE, fleeChance(battle.actor(), battle.opponents()))) {
            battle.escape(stage);
        } else {
            stage.announce(() -> new BoardEvent.FleeFailed(battle.actor().who()));
        }
    }

    private static int share(long own, long other) {
        return (int) (100 * own / (own + other));
    }

    /** A hit deals strength × 30 × the roll / ((25 + defense) × 100), and at least 1 (B17). */
    public static long damage(long strength, long defense, int roll) {
        return Math.max(1, strength * STRENGTH_FACTOR * roll / ((BASE_DEFENSE + defense) * 100));
    }

    /** Rolls a plain hit's {@link #damage}. */
    public static long rollDamage(long strength, long defense, Dice dice) {
        return damage(strength, defense, dice.between(Purpose.DAMAGE, WEAKEST_ROLL, STRONGEST_ROLL));
    }

    /** A plain hit's damage, scaled as a blow says, and still at least 1. */
    public static long scale(long damage, Blow blow) {
        return Math.max(1, blow.scale(damage));
    }

    /** What a blow deals against this much defense, on the weakest roll, a roll of 100 and the strongest. */
    public static Damage range(Blow blow, long defense) {
        long strength = blow.attacker().strength();
        return new Damage(
                scale(damage(strength, defense, WEAKEST_ROLL), blow),
                scale(damage(strength, defense, 100), blow),
                scale(damage(strength, defense, STRONGEST_ROLL), blow));
    }

    /** Monsters gain a level after each so many rounds, whoever meets them, so that every game ends (B23). */
    public static int monsterLevel(int round, int roundsPerLevel) {
        return 1 + (round - 1) / roundsPerLevel;
    }

    /** Each upgrade costs a step more than the one before (B24). */
    public static long upgradePrice(int firstCost, int step, int upgradesMade) {
        return firstCost + (long) step * upgradesMade;
    }
}
