package org.questrpg.core.combat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.core.Omittable;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;

/**
 * A battle as the players see it. Chances are in hundredths of a percent.
 *
 * @param round the round, from 1
 * @param actor who must choose
 * @param attackers the side that acts first
 * @param defenders the other side
 * @param choices the odds of each of the actor's actions that is aimed or may fail
 * @param threats the damage that each standing opponent would do next, for each of its targets
 */
public record BattleView(
        int round,
        Who actor,
        List<Fighter> attackers,
        List<Fighter> defenders,
        List<Odds> choices,
        List<Threat> threats) {

    /** Pictures a battle whose rules have {@link CombatRules#blowRange}. Make each choice with {@link Odds#of}. */
    public static BattleView of(Battle battle, List<Odds> choices) {
        Map<Integer, Move> moves = Preview.nextMoves(battle);
        List<Threat> threats = new ArrayList<>();
        for (Role foe : battle.opponents()) {
            Move move = moves.get(battle.sides.placeOf(foe));
            List<Impact> impacts = move == null ? List.of() : move.impacts();
            if (foe.isStanding()
                    && foe.choosesActions()) { // A person may do anything, so the plain blow stands for it.
                impacts = new Preview(battle).run(foe, Ability.ATTACK, battle.actor(), null);
            }
            for (Impact on : impacts) {
                if (on.damage().most() > 0 || on.isOnlyDamage()) {
                    threats.add(new Threat(
                            foe.who(),
                            on.target(),
                            on.chance(),
                            on.damage().least(),
                            on.damage().most()));
                }
            }
        }
        return of(battle, choices, threats, moves);
    }

    /** Pictures a battle without next moves, with the figures that its game has worked out. */
    public static BattleView of(Battle battle, List<Odds> choices, List<Threat> threats) {
        return of(battle, choices, threats, Map.of());
    }

    private static BattleView of(Battle battle, List<Odds> choices, List<Threat> threats, Map<Integer, Move> moves) {
        Function<Role, Fighter> fighter = role -> new Fighter(
                role.who(),
                role.level(),
                role.hp(),
                role.fullHp(),
                battle.isStunned(role),
                role.isStanding() ? role.statuses.views(battle.rules.mechanics()) : List.of(),
                role.moveCycle().isEmpty()
                        ? Optional.empty()
                        : Optional.ofNullable(moves.get(battle.sides.placeOf(role))),
                role.knownAbilities().stream()
                        .map(ability -> AbilityView.of(ability, role, battle))
                        .toList());
        return new BattleView(
                battle.round(),
                battle.actor().who(),
                battle.attackers().stream().map(fighter).toList(),
                battle.defenders().stream().map(fighter).toList(),
                List.copyOf(choices),
                List.copyOf(threats));
    }

    /** One fighter's condition. Only a standing monster with a cycle of moves has a {@code nextMove}. */
    public record Fighter(
            Who who,
            int level,
            long hp,
            long fullHp,
            boolean stunned,
            @Omittable List<StatusView> statuses,
            Optional<Move> nextMove,
            @Omittable List<AbilityView> abilities) {
        /** A fighter with no statuses, moves or abilities. */
        public Fighter(Who who, int level, long hp, long fullHp, boolean stunned) {
            this(who, level, hp, fullHp, stunned, List.of(), Optional.empty(), List.of());
        }
    }

    /**
     * What a monster will do on its next turn, if nothing changes before then.
     *
     * @param id the ability's id, or {@code attack}
     * @param name its name
     * @param description what it does, made from its data
     * @param target the one foe or ally that it is aimed at, if any
     * @param skipped whether that turn will pass, as the monster is stunned or has just joined
     * @param impacts what it will do to each fighter
     */
    public record Move(
            String id, String name, String description, Optional<Who> target, boolean skipped, List<Impact> impacts) {}

    /**
     * The chance that an action, given by its text, works, and the damage that it then does to its target, or with none
     * to the first foe. The {@code impacts} say what it does to each fighter, where those figures do not say all.
     */
    public record Odds(
            String action,
            Optional<Who> target,
            int chance,
            long minDamage,
            long maxDamage,
            @Omittable List<Impact> impacts) {
        /** Odds whose figures say all. */
        public Odds(String action, Optional<Who> target, int chance, long minDamage, long maxDamage) {
            this(action, target, chance, minDamage, maxDamage, List.of());
        }

        /** The odds of an action in which the actor uses something on a target that {@link Battle#check} allows. */
        public static Odds of(String action, Battle battle, Usable usable, int target) {
            List<Impact> impacts = battle.preview(usable, target);
            Optional<Who> picked =
                    Optional.ofNullable(Choices.picked(battle, usable, target)).map(Role::who);
            List<Who> subjects = picked.map(List::of).orElse(Lists.transform(battle.opponents(), Role::who));
            Impact main = impacts.stream()
                    .filter(on -> subjects.contains(on.target()))
                    .findFirst()
                    .orElse(null);
            if (main == null) {
                return new Odds(action, picked, Dice.CERTAIN, 0, 0, impacts);
            }
            boolean saysAll = impacts.size() == 1 && main.isOnlyDamage();
            return new Odds(
                    action,
                    picked,
                    main.chance(),
                    main.damage().least(),
                    main.damage().most(),
                    saysAll ? List.of() : impacts);
        }
    }

    /** The chance that an opponent's attack lands, and the damage that it then does. */
    public record Threat(Who attacker, Who target, int chance, long minDamage, long maxDamage) {}
}
