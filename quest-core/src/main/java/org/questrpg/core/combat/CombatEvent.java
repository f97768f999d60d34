package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Event;
import org.questrpg.core.Who;

/** What happens in a battle of any game. An {@code hp} is what the fighter has afterwards. */
public sealed interface CombatEvent extends Event {
    /** A battle begins. The attackers act first. */
    record BattleStarted(List<Who> attackers, List<Who> defenders) implements CombatEvent {}

    /** A blow lands. The damage may be 0, or more than the target had left. */
    record Hit(Who attacker, Who target, long damage, long hp) implements CombatEvent {}

    /** A blow misses. */
    record Missed(Who attacker, Who target) implements CombatEvent {}

    /** A fighter loses HP to something other than a blow, which an earlier event names. */
    record Hurt(Who target, long damage, long hp) implements CombatEvent {}

    /** A fighter is down. */
    record Fell(Who who) implements CombatEvent {}

    /** A fighter will lose their next action. */
    record Stunned(Who who) implements CombatEvent {}

    /** A stunned fighter's action passes. */
    record LostAction(Who who) implements CombatEvent {}

    /** A fighter gets away. */
    record Escaped(Who who) implements CombatEvent {}

    /** A battle is over: a headline. The level is that of the first monster, or in a duel the defender. */
    record BattleEnded(Battle.Result result, int rounds, int level, List<Who> attackers, List<Who> defenders)
            implements CombatEvent {
        /** The whole of the winning side, or nobody after an escape or a draw. */
        public List<Who> winners() {
            return switch (result) {
                case ATTACKERS_WON -> attackers;
                case DEFENDERS_WON -> defenders;
                case ESCAPED, DRAWN -> List.of();
            };
        }
    }
}
