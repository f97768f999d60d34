package org.questrpg.core.combat;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Entry;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.Refusal;
import org.questrpg.core.Stage;

/**
 * A fight between two sides. In each round the standing attackers act in order, then the standing defenders.
 *
 * <p>A battle always rests on a fighter who must choose. The game plays that choice with {@link #attack}, {@link #use} or
 * the smaller steps beside them, then calls {@link #endAction}, which runs on to the next choice or to the end.
 */
public final class Battle {
    /** The target of something for which {@link Pick#NOBODY} is picked. */
    public static final int NO_TARGET = -1;

    // Statuses can stun or heal for ever. A battle whose game has any is called off at these limits.
    private static final int MOST_ROUNDS = 2000;
    private static final int MOST_ROUNDS_WITHOUT_A_CHOICE = 50;
    private static final int MOST_TRIGGERS_WITHOUT_A_CHOICE = 2000;

    final CombatRules rules;
    final Sides sides;

    /** Whether the game has no statuses or abilities. Bots play millions of such turns, which skip the steps for those. */
    final boolean plain;

    private int round = 1;
    private int actor;
    private boolean inTurn;
    private int triggersFired;
    private @Nullable Result result;

    /** How a battle ended. */
    public enum Result {
        /** Only attackers are standing. */
        ATTACKERS_WON,
        /** No attacker is standing, whether or not a defender is. */
        DEFENDERS_WON,
        /** Somebody got away. */
        ESCAPED,
        /** It was called off with both sides standing. */
        DRAWN
    }

    /**
     * Where a battle stands, apart from its fighters' own figures. They are counted from 0, attackers first.
     *
     * @param round the round, from 1
     * @param actor the fighter who must choose
     * @param stunned the fighters who will lose their next action to {@link #stun}
     * @param fighters those with anything else to remember
     */
    public record Progress(
            @Range(min = 1, max = 1_000_000_000) int round,
            int actor,
            List<Integer> stunned,
            @Omittable List<FighterProgress> fighters) {
        /** A battle with no statuses, moves or cooldowns. */
        public Progress(int round, int actor, List<Integer> stunned) {
            this(round, actor, stunned, List.of());
        }
    }

    private Battle(CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders) {
        this.rules = rules;

        this.sides = new Sides(attackers, defenders);
        this.plain = rules.mechanics().isEmpty();
    }

    /** Starts a battle, and runs it up to the first choice. With statuses in play, it may be over before there is one. */
    public static Battle start(
            CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders, Stage stage) {
        Battle battle = new Battle(rules, attackers, defenders);
        Sides sides = battle.sides;
        stage.announce(sides::started);
        if (!battle.plain) {
            sides.enterFight();
        }
        rules.startBattle(battle, stage);
        Blows.fireForAll(battle, Trigger.FIGHT_START, stage);
        if (battle.goesOn(stage)) {
            rules.startRound(battle, stage);
            battle.playOn(0, stage);
        }
        return battle;
    }

    /**
     * Goes on with a battle from where it stood. The fighters must already bear their lasting statuses.
     *
     * @throws IllegalArgumentException if no battle of these fighters could rest there
     */
    public static Battle resume(
            CombatRules rules, List<? extends Role> attackers, List<? extends Role> defenders, Progress progress) {
        Battle battle = new Battle(rules, attackers, defenders);
        battle.round = progress.round();
        battle.actor = battle.sides.checkedPlace(progress.actor());
        battle.inTurn = true;
        battle.sides.leaveFight();
        BattleProgress.restore(battle, progress);
        Preconditions.checkArgument(battle.isContested(), "one side of the fight has nobody standing");
        Preconditions.checkArgument(
                battle.actor().isStanding() && battle.actor().choosesActions(), "the fighter who is to act cannot");
        return battle;
    }

    /** The same battle between copies of its fighters, for forking a match. Rules that hold state are the fork's own. */
    public Battle copy(
            CombatRules forkRules, List<? extends Role> attackerCopies, List<? extends Role> defenderCopies) {
        Battle copy = new Battle(forkRules, attackerCopies, defenderCopies);
        copy.round = round;
        copy.actor = actor;
        copy.inTurn = inTurn;
        copy.result = result;
        copy.sides.copyFrom(sides);
        return copy;
    }

    /**
     * The same battle between copies of its fighters, under the same rules, which must hold no state of a match.
     *
     * @throws IllegalStateException if the rules are a match's state, and a fork could change it through them
     */
    public Battle copy(List<? extends Role> attackerCopies, List<? extends Role> defenderCopies) {
        SharedRules.check(rules);
        return copy(rules, attackerCopies, defenderCopies);
    }

    /** Where the battle stands, for a snapshot. */
    public Progress progress() {
        return BattleProgress.take(this);
    }

    /** The round, from 1. */
    public int round() {
        return round;
    }

    /** How the battle ended, or empty while it goes on. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** The fighter whose action it is. */
    public Role actor() {
        return sides.at(actor);
    }

    /** The side that acts first. */
    public List<Role> attackers() {
        return sides.attackers;
    }

    /** The side that acts second. */
    public List<Role> defenders() {
        return sides.defenders;
    }

    /** The side that the actor is fighting, standing or not. */
    public List<Role> opponents() {
        return sides.foesAt(actor);
    }

    /** A fighter's own side, standing or not. */
    public List<Role> alliesOf(Role fighter) {
        return sides.alliesAt(sides.placeOf(fighter));
    }

    /** The side that a fighter is fighting, standing or not. */
    public List<Role> foesOf(Role fighter) {
        return sides.foesAt(sides.placeOf(fighter));
    }

    /**
     * The index, in the other side, of the one whom a fighter faces: a taunter; else the one set by {@link #face}, or
     * the one opposite; else the first one standing.
     */
    public int facing(Role fighter) {
        return sides.faced(sides.placeOf(fighter), Role::activeStatuses);
    }

    /** Has a fighter face the foe with this index from now on. */
    public void face(Role fighter, int foe) {
        sides.change(fighter, stance -> stance.facing(foe));
    }

    /** The index of the standing opponent with the least HP; the first, if several have as few. A taunter comes first. */
    public int weakestOpponent() {
        return sides.weakest(actor);
    }

    /** Whether a fighter's next action will pass, if its statuses stay as they are. */
    public boolean isStunned(Role fighter) {
        return sides.at(sides.placeOf(fighter)).statuses.stuns();
    }

    /** The move that a fighter who does not choose will make next. */
    public Ability nextMove(Role fighter) {
        return sides.nextMove(sides.placeOf(fighter));
    }

    /** Moves a fighter to a place in its cycle of moves, counted from 0 and going round. */
    public void setNextMove(Role fighter, int index) {
        int move = Math.floorMod(index, Math.max(1, fighter.moveCycle().size()));
        sides.change(fighter, stance -> stance.withMove(move));
    }

    /** A fighter's turns, counting one under way, for which something is barred by its cooldown. */
    int turnsBarred(Role fighter, Usable usable) {
        return sides.stance(sides.placeOf(fighter)).turnsBarred(usable);
    }

    /** Why the actor cannot aim at the opponent with this index, if not. */
    public Optional<Refusal> checkTarget(int index) {
        return Choices.checkFoe(this, index);
    }

    /** Why the actor cannot use something on a target, if not. The target is an index in the side that it picks from. */
    public Optional<Refusal> check(Usable usable, int target) {
        return Choices.check(this, usable, target);
    }

    /** As {@link #check}, for the one of the actor's {@link Role#knownAbilities()} with this id. */
    public Optional<Refusal> checkAbility(String id, int target) {
        return Choices.checkAbility(this, id, target);
    }

    /** The first half of {@link #check}: why the actor cannot use something on anybody, if not. */
    public Optional<Refusal> checkCost(Usable usable) {
        return Choices.checkCost(this, usable);
    }

    /** The targets that {@link #check} allows: none if the actor cannot use it, and perhaps just {@link #NO_TARGET}. */
    public List<Integer> targets(Usable usable) {
        return Choices.targets(this, usable);
    }

    /** What the actor's use of something would do to each fighter. It changes nothing. */
    public List<Impact> preview(Usable usable, int target) {
        return Choices.preview(this, usable, target);
    }

    /** What a monster's next move would do to each fighter if it were made now: nothing, if it is down or stunned. */
    public List<Impact> previewMove(Role monster) {
        return !monster.isStanding() || isStunned(monster)
                ? List.of()
                : new Preview(this).run(monster, nextMove(monster), sides.foeOf(monster, Role::activeStatuses), null);
    }

    /** The actor attacks, by the game's formulas. */
    public void attack(Role target, Stage stage) {
        Blows.attack(this, actor(), target, stage);
    }

    /** The actor strikes one blow that comes from something else, such as a spell, and says whether it landed. */
    public boolean strike(Role target, Entry source, Stage stage) {
        return Blows.strike(this, actor(), target, source, 100, stage) != Blows.MISSED;
    }

    /** The actor pays for something that {@link #check} allows, and uses it. */
    public void use(Usable usable, int target, Stage stage) {
        pay(usable);
        Choices.announceUse(actor(), usable, Choices.picked(this, usable, target), stage);
        apply(usable, target, stage);
    }

    /** The first step of {@link #use}: takes the actor's mana, and starts the cooldown. */
    public void pay(Usable usable) {
        actor().setCurrentMana(actor().currentMana() - actor().manaCostOf(usable));
        if (usable.cooldown() > 0) {
            sides.setStance(actor, sides.stance(actor).barring(usable));
        }
    }

    /** The last step of {@link #use}: runs the effects. Call it alone for an item that has an event of its own. */
    public void apply(Usable usable, int target, Stage stage) {
        Choices.apply(this, usable, target, stage);
    }

    /** Rolls whether the actor's blow lands, and reports a miss. */
    public boolean rollToHit(Role target, Stage stage) {
        return Blows.rollToHit(rules, actor(), target, stage);
    }

    /** A blow of the actor's takes HP from a standing target. It is not scaled, and fires no trigger. */
    public void hit(Role target, long damage, Stage stage) {
        Blows.hit(actor(), target, damage, stage);
    }

    /** Something other than a blow takes HP from a fighter. It does nothing to one who is down. */
    public void hurt(Role target, long damage, Stage stage) {
        if (target.isStanding()) {
            Blows.hurt(target, damage, stage);
        }
    }

    /** Makes a fighter lose their next action. */
    public void stun(Role target, Stage stage) {
        addStatus(sides.at(sides.placeOf(target)), Status.STUN, 1);
        stage.announce(() -> new CombatEvent.Stunned(target.who()));
    }

    /** Gives a status of the rules' mechanics for some of the bearer's next turns, or with 0 to the end of the fight. */
    public void give(Role bearer, Status status, int turns, Stage stage) {
        if (addStatus(bearer, status, turns)) {
            stage.announce(() -> new EffectEvent.StatusGained(
                    bearer.who(),
                    status.id(),
                    status.name(),
                    status.harmful(),
                    turns,
                    bearer.statuses.stacks(status.id())));
        }
    }

    /** The index at which somebody could join a fighter's side of at most this size: a fallen one's, or else a new one. */
    public Optional<Integer> freePlace(Role fighter, int mostInSide) {
        return Targeting.freePlace(alliesOf(fighter), mostInSide);
    }

    /** Puts a newcomer at a {@link #freePlace} of a fighter's side, to act from the next round. */
    public void join(Role fighter, int index, Role newcomer, Stage stage) {
        Role acting = actor();
        boolean replacesActor =
                index < alliesOf(fighter).size() && alliesOf(fighter).get(index) == acting;
        sides.join(fighter, index, newcomer);
        actor = replacesActor ? actor : sides.placeOf(acting);
        inTurn &= !replacesActor;
        newcomer.enterFight();
        stage.announce(() -> new EffectEvent.Joined(newcomer.who(), newcomer.hp()));
    }

    /** The actor gets away, which ends the battle with no winner. */
    public void escape(Stage stage) {
        escape(actor(), stage);
    }

    /** Ends a battle that is still going on with no winner, as at a limit of rounds. */
    public void callOff(Stage stage) {
        if (goesOn(stage)) {
            end(Result.DRAWN, stage);
        }
    }

    /** Ends the actor's action, and plays on until somebody must choose or the battle is over. */
    public void endAction(Stage stage) {
        endTurn(stage);
        playOn(actor + 1, stage);
    }

    /** Ends an action that costs no turn. The actor chooses again, unless it fell or the battle is over. */
    public void endFreeAction(Stage stage) {
        triggersFired = 0;
        if (!actor().isStanding() || !isContested()) {
            endAction(stage);
        }
    }

    private void playOn(int firstPlace, Stage stage) {
        int firstRound = round;
        for (int place = firstPlace; goesOn(stage); place = actor + 1) {
            int next = sides.nextStanding(place);
            actor = next == sides.size() ? 0 : next;
            if ((next == sides.size() && !startNextRound(firstRound, stage)) || takeTurn(actor(), stage)) {
                break;
            }
        }
        triggersFired = 0;
    }

    /** False if the end of the round ends the battle too. */
    private boolean startNextRound(int roundOfLastChoice, Stage stage) {
        rules.endRound(this, stage);
        boolean endless = round >= MOST_ROUNDS || round - roundOfLastChoice >= MOST_ROUNDS_WITHOUT_A_CHOICE;
        if (endless && !plain) {
            callOff(stage);
        }
        if (!goesOn(stage)) {
            return false;
        }
        round++;
        sides.endWaiting();
        rules.startRound(this, stage);
        return true;
    }

    /** Plays a fighter's turn if it needs no choice; true if it does need one. */
    private boolean takeTurn(Role fighter, Stage stage) {
        if (!fighter.isStanding() || sides.stance(actor).waits()) {
            return false;
        }
        inTurn = true;
        if (fighter.statuses != Statuses.NONE && !startTurn(fighter, stage)) {
            endTurn(stage);
            return false;
        }
        if (fighter.choosesActions()) {
            return true;
        }
        Ability move = plain ? Ability.ATTACK : sides.nextMove(actor);
        Role foe = sides.at(sides.firstFoeOf(actor) + sides.faced(actor, Role::activeStatuses));
        if (move.isAttack()) {
            attack(foe, stage);
        } else {
            Choices.playMove(this, move, foe, stage);
        }
        endTurn(stage);
        return false;
    }

    /** Whether a fighter may act, once its statuses have had their say. */
    private boolean startTurn(Role fighter, Stage stage) {
        boolean stunned = fighter.statuses.stuns();
        Blows.fire(this, fighter, Trigger.TURN_START, null, 0, stage);
        if (!fighter.isStanding() || !isContested()) {
            return false;
        }
        if (stunned && fighter.statuses.stuns()) {
            stage.announce(() -> new CombatEvent.LostAction(fighter.who()));
            return false;
        }
        return true;
    }

    private void endTurn(Stage stage) {
        Role fighter = actor();
        if (inTurn && (!plain || fighter.statuses != Statuses.NONE || sides.hasStances()) && fighter.isStanding()) {
            if (fighter.statuses != Statuses.NONE && isContested()) {
                fighter.endTurnOfStatuses(stage);
            }
            sides.endTurn(actor);
        }
        inTurn = false;
    }

    private boolean goesOn(Stage stage) {
        if (result == null) {
            Result decided = sides.decided();
            if (decided != null) {
                end(decided, stage);
            }
        }
        return result == null;
    }

    private void end(Result ending, Stage stage) {
        result = ending;
        stage.headline(() -> sides.ended(ending, round));
        if (!hasNoWinner()) {
            Blows.fireForAll(this, Trigger.FIGHT_WON, stage); // Only the winners are standing.
        }
        sides.leaveFight();
    }

    void escape(Role fighter, Stage stage) {
        if (isContested()) {
            stage.announce(() -> new CombatEvent.Escaped(fighter.who()));
            end(Result.ESCAPED, stage);
        }
    }

    /** Whether it changed anything. A turn under way does not count towards the status's turns. */
    boolean addStatus(Role bearer, Status status, int turns) {
        Statuses before = bearer.statuses;
        bearer.statuses = before.with(status, turns > 0 && inTurn && bearer == actor() ? turns + 1 : turns, false);
        return bearer.statuses != before;
    }

    /** Whether one more trigger may fire before the next choice. */
    boolean countTrigger() {
        return ++triggersFired <= MOST_TRIGGERS_WITHOUT_A_CHOICE;
    }

    int taunter() {
        return sides.taunter(actor);
    }

    boolean isContested() {
        return result == null && sides.decided() == null;
    }

    boolean hasNoWinner() {
        return result == Result.ESCAPED || result == Result.DRAWN;
    }
}
