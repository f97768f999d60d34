package org.questrpg.core.combat;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Who;

/**
 * A battle as the players see it. Chances are in hundredths of a percent.
 *
 * @param round the round, from 1
 * @param actor who must choose
 * @param attackers the side that acts first
 * @param defenders the other side
 * @param choices the odds of each of the actor's actions that is aimed or may fail
 * @param threats the attack that each standing opponent would make next
 */
public record BattleView(
        int round,
        Who actor,
        List<Fighter> attackers,
        List<Fighter> defenders,
        List<Odds> choices,
        List<Threat> threats) {

    /** Pictures a battle, with the figures that only its game can work out. */
    public static BattleView of(Battle battle, List<Odds> choices, List<Threat> threats) {
        return new BattleView(
                battle.round(),
                battle.actor().who(),
                side(battle, battle.attackers()),
                side(battle, battle.defenders()),
                List.copyOf(choices),
                List.copyOf(threats));
    }

    private static List<Fighter> side(Battle battle, List<Role> side) {
        return side.stream()
                .map(role -> new Fighter(role.who(), role.level(), role.hp(), role.fullHp(), battle.isStunned(role)))
                .toList();
    }

    /** One fighter's condition. */
    public record Fighter(Who who, int level, long hp, long fullHp, boolean stunned) {}

    /** The chance that an action, given by its text, works, and the damage that it then does to its target. */
    public record Odds(String action, Optional<Who> target, int chance, long minDamage, long maxDamage) {}

    /** The chance that an opponent's attack lands, and the damage that it then does. */
    public record Threat(Who attacker, Who target, int chance, long minDamage, long maxDamage) {}
}
