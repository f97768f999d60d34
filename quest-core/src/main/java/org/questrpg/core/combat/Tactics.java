package org.questrpg.core.combat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.dice.Dice;

/** A rough worth, in HP, of a choice in a fight, for a bot that knows nothing of a catalog's abilities. */
public final class Tactics {
    private static final int MOST_TURNS_COUNTED = 3;
    private static final double ATTACKS_FOR_A_TURN_OF_STATUS = 0.5;
    private static final double ATTACKS_FOR_A_CLEANSE = 1.2;

    /** Healing and protection count for this much more on an ally under half HP. */
    private static final double IN_DANGER = 3;

    private Tactics() {}

    /** Something to use, and its target. */
    public record Use(Usable usable, int target) {}

    /** Every use of something that the battle allows its actor now. */
    public static List<Use> uses(Usable usable, Battle battle) {
        return Lists.transform(battle.targets(usable), target -> new Use(usable, target));
    }

    /** The best of the options, if it is worth more than the usual choice. */
    public static Optional<Use> betterThan(Use usual, List<Use> options, Battle battle) {
        double attack = Math.max(1, damageWorth(battle, battle.preview(Ability.ATTACK, battle.weakestOpponent())));
        Use best = null;
        double most = worth(battle, usual, attack);
        for (Use option : options) {
            double worth = worth(battle, option, attack);
            if (worth > most) {
                best = option;
                most = worth;
            }
        }
        return Optional.ofNullable(best);
    }

    private static double worth(Battle battle, Use use, double attack) {
        List<Impact> impacts = battle.preview(use.usable(), use.target());
        double worth = damageWorth(battle, impacts);
        for (Impact impact : impacts) {
            Role fighter = fighter(battle, impact);
            boolean foe = battle.opponents().contains(fighter);
            boolean inDanger = !foe && 2 * fighter.hp() < fighter.fullHp();
            double likely = (double) impact.chance() / Dice.CERTAIN;
            // Healing is worth a turn only in danger, and only if it is more than a trifle.
            worth += inDanger && impact.healing() > fighter.fullHp() / 10 ? IN_DANGER * attack : 0;
            if (!foe || fighter.hp() > 2 * attack) { // A status is wasted on a foe who is about to fall.
                worth += likely
                        * attack
                        * statusWorth(use.usable(), impact, fighter, foe, inDanger, battle.rules.mechanics());
            }
        }
        return worth;
    }

    /** Damage past what a foe has left is wasted, and a kill is worth half as much again. */
    private static double damageWorth(Battle battle, List<Impact> impacts) {
        double worth = 0;
        for (Impact impact : impacts) {
            Role fighter = fighter(battle, impact);
            double taken = (double) Math.min(impact.damage().usual(), fighter.hp()) * impact.chance() / Dice.CERTAIN;
            taken *= impact.damage().usual() >= fighter.hp() ? 1.5 : 1;
            worth += battle.opponents().contains(fighter) ? taken : -taken;
        }
        return worth;
    }

    /** In plain attacks. A status helps if it is harmful and goes to a foe, or is not and goes to an ally. */
    private static double statusWorth(
            Usable usable, Impact impact, Role fighter, boolean foe, boolean inDanger, Mechanics mechanics) {
        double worth = 0;
        for (Status removed :
                fighter.statuses.removable(borne -> impact.removes().contains(borne.name()))) {
            worth += removed.harmful() == foe ? -ATTACKS_FOR_A_CLEANSE : ATTACKS_FOR_A_CLEANSE;
        }
        for (Effect effect : usable.effects()) {
            if (effect instanceof GiveStatus give && !fighter.statuses.has(give.status())) {
                Status status = mechanics.status(give.status());
                int turns = give.turns() == 0 ? MOST_TURNS_COUNTED : Math.min(give.turns(), MOST_TURNS_COUNTED);
                double gain = turns * ATTACKS_FOR_A_TURN_OF_STATUS * (inDanger && protects(status) ? IN_DANGER : 1);
                worth += !impact.gives().contains(status.name()) ? 0 : status.harmful() == foe ? gain : -gain;
            }
        }
        return worth;
    }

    private static boolean protects(Status status) {
        Statuses alone = Statuses.NONE.with(status, 0, false);
        return !status.taunts() && (alone.total(Modifier.DAMAGE_TAKEN) < 0 || alone.total(Modifier.DODGE) > 0);
    }

    private static Role fighter(Battle battle, Impact impact) {
        int place = 0;
        while (!battle.sides.at(place).who().equals(impact.target())) {
            place++;
        }
        return battle.sides.at(place);
    }
}
