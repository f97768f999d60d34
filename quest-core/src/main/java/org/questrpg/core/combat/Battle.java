package org.questrpg.core.combat;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Range;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Purpose;

/**
 * A fight between two sides. In each round the standing attackers act in order, then the standing defenders.
 *
 * <p>A battle always rests on a fighter who must choose. The game plays that choice with {@link #attack} or the smaller
 * steps beside it, then calls {@link #endAction}, which runs on to the next choice or to the end.
 */
public final class Battle {
    private final CombatRules rules;
    private final Role[] fighters;
    private final int firstDefender;
    private final List<Role> attackers;
    private final List<Role> defenders;
    private final boolean[] stunned;
    private int round = 1;
    private int actor;
    private @Nullable Result result;

    /** How a battle ended. */
    public enum Result {
        /** Only attackers are standing. */
        ATTACKERS_WON,
        /** No attacker is standing, whether or not a defender is. */
        DEFENDERS_WON,
        /** Somebody got away. */
        ESCAPED
    }

    /**
     * Where a battle stands, apart from its fighters. They are counted from 0, attackers first.
     *
     * @param round the round, from 1
     * @param actor the fighter who must choose
     * @param stunned the fighters who will lose their next action
     */
    public record Progress(
            @Range(min = 1, max = 1_000_000_000) int round, int actor, List<Integer> stunned) {}

    private Battle(CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders) {
        this.rules = rules;
        this.attackers = List.copyOf(attackers);
        this.defenders = List.copyOf(defenders);
        this.firstDefender = attackers.size();
        this.fighters = new Role[firstDefender + defenders.size()];
        for (int i = 0; i < fighters.length; i++) {
            fighters[i] = i < firstDefender ? attackers.get(i) : defenders.get(i - firstDefender);
        }
        this.stunned = new boolean[fighters.length];
    }

    /** Starts a battle, and runs it up to the first choice. */
    public static Battle start(
            CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders, Stage stage) {
        Battle battle = new Battle(rules, attackers, defenders);
        stage.announce(() -> new CombatEvent.BattleStarted(whoIn(attackers), whoIn(defenders)));
        battle.actor = -1;
        battle.endAction(stage);
        return battle;
    }

    /**
     * Goes on with a battle from where it stood.
     *
     * @throws IllegalArgumentException if no battle of these fighters could rest there
     */
    public static Battle resume(
            CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders, Progress progress) {
        Battle battle = new Battle(rules, attackers, defenders);
        battle.round = progress.round();
        battle.actor = battle.checkedPlace(progress.actor());
        progress.stunned().forEach(place -> battle.stunned[battle.checkedPlace(place)] = true);
        Preconditions.checkArgument(battle.decided() == null, "one side of the fight has nobody standing");
        Preconditions.checkArgument(
                battle.actor().isStanding() && battle.actor().choosesActions(), "the fighter who is to act cannot");
        return battle;
    }

    private int checkedPlace(int place) {
        Preconditions.checkArgument(place >= 0 && place < fighters.length, "the fight has no fighter %s", place);
        return place;
    }

    /** The same battle between copies of its fighters, for forking a match. */
    public Battle copy(List<? extends Role> attackerCopies, List<? extends Role> defenderCopies) {
        Battle copy = new Battle(rules, attackerCopies, defenderCopies);
        copy.round = round;
        copy.actor = actor;
        copy.result = result;
        System.arraycopy(stunned, 0, copy.stunned, 0, stunned.length);
        return copy;
    }

    /** Where the battle stands, for a snapshot. */
    public Progress progress() {
        return new Progress(
                round,
                actor,
                IntStream.range(0, stunned.length)
                        .filter(i -> stunned[i])
                        .boxed()
                        .toList());
    }

    /** The round, from 1. */
    public int round() {
        return round;
    }

    /** The fighter whose action it is. */
    public Role actor() {
        return fighters[actor];
    }

    /** The side that acts first. */
    public List<Role> attackers() {
        return attackers;
    }

    /** The side that acts second. */
    public List<Role> defenders() {
        return defenders;
    }

    /** The side that the actor is fighting, standing or not. */
    public List<Role> opponents() {
        return actor < firstDefender ? defenders : attackers;
    }

    /** The index, in the other side, of the one whom a fighter faces: the one opposite, or the first one standing. */
    public int facing(Role fighter) {
        return faced(placeOf(fighter)) - (placeOf(fighter) < firstDefender ? firstDefender : 0);
    }

    private int faced(int place) {
        int from = place < firstDefender ? firstDefender : 0;
        int to = place < firstDefender ? fighters.length : firstDefender;
        int opposite = place < firstDefender ? place + firstDefender : place - firstDefender;
        return opposite < to && fighters[opposite].isStanding() ? opposite : firstStanding(from);
    }

    /** The index of the standing opponent with the least HP; the first, if several have as few. */
    public int weakestOpponent() {
        int from = actor < firstDefender ? firstDefender : 0;
        int to = actor < firstDefender ? fighters.length : firstDefender;
        int weakest = firstStanding(from);
        for (int place = weakest + 1; place < to; place++) {
            if (fighters[place].isStanding() && fighters[place].hp() < fighters[weakest].hp()) {
                weakest = place;
            }
        }
        return weakest - from;
    }

    /** Why the actor cannot aim at the opponent with this index, if not. */
    public Optional<Refusal> checkTarget(int index) {
        List<Role> opponents = opponents();
        if (index < 0 || index >= opponents.size()) {
            return Refusal.because(Reason.UNKNOWN_NAME, "There is no opponent " + (index + 1L) + ".");
        }
        return opponents.get(index).isStanding()
                ? Optional.empty()
                : Refusal.because(Reason.TARGET_DOWN, opponents.get(index).name() + " is already down.");
    }

    /** Whether a fighter will lose their next action. */
    public boolean isStunned(Role fighter) {
        return stunned[placeOf(fighter)];
    }

    /** How the battle ended, or empty while it goes on. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** The actor attacks, by the game's formulas. */
    public void attack(Role target, Stage stage) {
        if (rollToHit(target, stage)) {
            long damage = rules.rollDamage(actor(), target, stage);
            hit(target, damage, stage);
            rules.afterHit(this, target, damage, stage);
        }
    }

    /** Rolls whether the actor's blow lands, and reports a miss. */
    public boolean rollToHit(Role target, Stage stage) {
        boolean lands = stage.dice().chance(Purpose.HIT, rules.hitChance(actor(), target));
        if (!lands) {
            stage.announce(() -> new CombatEvent.Missed(actor().who(), target.who()));
        }
        return lands;
    }

    /** A blow of the actor's takes HP from a standing target. */
    public void hit(Role target, long damage, Stage stage) {
        target.setHp(target.hp() - damage);
        stage.announce(() -> new CombatEvent.Hit(actor().who(), target.who(), damage, target.hp()));
        announceIfDown(target, stage);
    }

    /** Something other than a blow takes HP from a fighter. It does nothing to one who is down. */
    public void hurt(Role target, long damage, Stage stage) {
        if (target.isStanding()) {
            target.setHp(target.hp() - damage);
            stage.announce(() -> new CombatEvent.Hurt(target.who(), damage, target.hp()));
            announceIfDown(target, stage);
        }
    }

    /** Makes a fighter lose their next action. */
    public void stun(Role target, Stage stage) {
        stunned[placeOf(target)] = true;
        stage.announce(() -> new CombatEvent.Stunned(target.who()));
    }

    /** The actor gets away, which ends the battle with no winner. */
    public void escape(Stage stage) {
        stage.announce(() -> new CombatEvent.Escaped(actor().who()));
        end(Result.ESCAPED, stage);
    }

    /** Ends the actor's action, and plays on until somebody must choose or the battle is over. */
    public void endAction(Stage stage) {
        while (goesOn(stage)) {
            boolean roundIsOver = ++actor == fighters.length;
            if (roundIsOver && !startNextRound(stage)) {
                break;
            }
            if (takeTurn(actor(), stage)) {
                return;
            }
        }
        actor = Math.max(actor, 0);
    }

    /** False if the end of the round ends the battle too. */
    private boolean startNextRound(Stage stage) {
        actor = 0;
        rules.endRound(this, stage);
        if (!goesOn(stage)) {
            return false;
        }
        round++;
        return true;
    }

    /** Plays a fighter's turn if it needs no choice; true if it does need one. */
    private boolean takeTurn(Role fighter, Stage stage) {
        if (!fighter.isStanding()) {
            return false;
        }
        if (stunned[actor]) {
            stunned[actor] = false;
            stage.announce(() -> new CombatEvent.LostAction(fighter.who()));
            return false;
        }
        if (fighter.choosesActions()) {
            return true;
        }
        attack(fighters[faced(actor)], stage);
        return false;
    }

    private boolean goesOn(Stage stage) {
        if (result == null) {
            Result decided = decided();
            if (decided != null) {
                end(decided, stage);
            }
        }
        return result == null;
    }

    private @Nullable Result decided() {
        if (!anyStanding(0, firstDefender)) {
            return Result.DEFENDERS_WON;
        }
        return anyStanding(firstDefender, fighters.length) ? null : Result.ATTACKERS_WON;
    }

    private void end(Result ending, Stage stage) {
        result = ending;
        int level = fighters[fighters[0].who().monster() ? 0 : firstDefender].level();
        stage.headline(() -> new CombatEvent.BattleEnded(ending, round, level, whoIn(attackers), whoIn(defenders)));
    }

    private static void announceIfDown(Role target, Stage stage) {
        if (!target.isStanding()) {
            stage.announce(() -> new CombatEvent.Fell(target.who()));
        }
    }

    private boolean anyStanding(int from, int to) {
        // Merging the HP has no branch to mispredict, and this runs after every blow.
        long hp = 0;
        for (int place = from; place < to; place++) {
            hp |= fighters[place].hp();
        }
        return hp > 0;
    }

    private int firstStanding(int from) {
        int place = from;
        while (!fighters[place].isStanding()) {
            place++;
        }
        return place;
    }

    private int placeOf(Role fighter) {
        for (int place = 0; place < fighters.length; place++) {
            if (fighters[place] == fighter) {
                return place;
            }
        }
        throw new IllegalArgumentException("that fighter is not in this battle");
    }

    private static List<Who> whoIn(List<? extends Role> side) {
        Who[] names = new Who[side.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = side.get(i).who();
        }
        return List.of(names);
    }
}
