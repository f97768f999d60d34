package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Blow;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Damage;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** The board's formulas, with what a weapon's {@link BoardItem.Ability} adds to its holder's blows. */
record BattleRules(@Override Mechanics mechanics) implements CombatRules {

    @Override
    public int hitChance(Role attacker, Role target) {
        return BoardFormulas.hitChance(attacker, target);
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        long damage = BoardFormulas.rollDamage(attacker.strength(), defense(attacker, target), stage.dice());
        if (!triggers(attacker, BoardItem.Ability.CRITICAL, stage)) {
            return damage;
        }
        stage.announce(() -> new BoardEvent.Critical(attacker.who()));
        return 2 * damage;
    }

    @Override
    public long rollBlow(Blow blow, Stage stage) {
        return BoardFormulas.scale(rollDamage(blow.attacker(), blow.target(), stage), blow);
    }

    /** From the weakest roll to the strongest roll with a critical blow on top. */
    @Override
    public Damage blowRange(Blow blow) {
        int critical = power(blow.attacker(), BoardItem.Ability.CRITICAL);
        long strength = blow.attacker().strength();
        long defense = defense(blow.attacker(), blow.target());
        int surely = critical == 100 ? 2 : 1;
        int atBest = critical > 0 ? 2 : 1;
        return new Damage(
                BoardFormulas.scale(surely * BoardFormulas.damage(strength, defense, BoardFormulas.WEAKEST_ROLL), blow),
                BoardFormulas.scale(surely * BoardFormulas.damage(strength, defense, 100), blow),
                BoardFormulas.scale(
                        atBest * BoardFormulas.damage(strength, defense, BoardFormulas.STRONGEST_ROLL), blow));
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
        List<Role> foes = battle.opponents();
        EffectRun run = null;
        for (int place = 0; place < foes.size(); place++) {
            Role other = foes.get(place);
            if (!other.equals(target) && other.isStanding()) {
                if (run == null) {
                    stage.announce(() -> new BoardEvent.Cleaved(battle.actor().who()));
                    run = EffectRun.ofActor(battle, stage);
                }
                run.hurt(other, splash);
            }
        }
    }

    /** The target's defense, less what the attacker's weapon pierces. */
    static long defense(Role attacker, Role target) {
        return Amounts.percent(target.defense(), 100 - power(attacker, BoardItem.Ability.PIERCE));
    }

    private static boolean triggers(Role attacker, BoardItem.Ability ability, Stage stage) {
        int power = power(attacker, ability);
        return power > 0 && stage.dice().chance(Purpose.ABILITY, power * Dice.PERCENT);
    }

    /** The power of a fighter's weapon if it has this ability, and otherwise 0. */
    private static int power(Role fighter, BoardItem.Ability ability) {
        return fighter instanceof Player player && player.weapon().ability() == ability
                ? player.weapon().power()
                : 0;
    }
}
