package org.questrpg.core.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.dice.Dice;

/**
 * Works out what a list of effects would do, and changes nothing. Each {@link Effect} notes its own part here. It follows
 * the statuses that are sure to come and go, and leaves out what triggers would add.
 */
public final class Preview {
    private final Battle battle;
    private final Statuses[] statuses;
    private final Function<Role, Statuses> statusesOf;
    private final List<Line> lines = new ArrayList<>();
    private Role user;
    private Usable source = Ability.ATTACK;
    private Damage lastDamage = Damage.NONE;
    private double lastChance;

    /** The chance of the effect in hand, from 0 to 1. */
    private double chance;

    /** What has been noted about one target. */
    private static final class Line {
        final Role target;
        final Statuses before;
        final List<String> gives = new ArrayList<>();
        final List<String> removes = new ArrayList<>();

        /** The chance that no blow has missed it. */
        double unmissed = 1;

        /** The chance that no blow has missed it and none has done damage. */
        double untouched = 1;

        double damageChance;
        double otherChance;
        double expected;

        /** The least loss of a target that has lost anything: so far, and if a later blow missed and ended the list. */
        long least = Amounts.MAX;

        long leastAfterAMiss = Amounts.MAX;
        long usual;
        long most;
        long healing;

        Line(Role target, Statuses before) {
            this.target = target;
            this.before = before;
        }
    }

    Preview(Battle battle) {
        this.battle = battle;
        this.user = battle.actor();
        this.statuses = new Statuses[battle.sides.size()];
        Arrays.setAll(statuses, place -> battle.sides.at(place).statuses);
        this.statusesOf = fighter -> statuses[battle.sides.placeOf(fighter)];
    }

    /**
     * Looks one round ahead from the actor's turn, and gives each fighter's next move by place. A move finds the statuses
     * as the turns before it will leave them.
     */
    static Map<Integer, BattleView.Move> nextMoves(Battle battle) {
        Preview preview = new Preview(battle);
        Map<Integer, BattleView.Move> moves = new HashMap<>();
        int first = battle.sides.placeOf(battle.actor());
        for (int step = 0; step < battle.sides.size(); step++) {
            int place = (first + step) % battle.sides.size();
            Role fighter = battle.sides.at(place);
            boolean waits = battle.sides.stance(place).waits() && place > first;
            if (fighter.isStanding() && !fighter.choosesActions()) {
                moves.put(place, preview.nextMove(fighter, waits || preview.statuses[place].stuns()));
            }
            preview.statuses[place] = waits ? preview.statuses[place] : preview.statuses[place].afterTurn();
        }
        return moves;
    }

    private BattleView.Move nextMove(Role fighter, boolean skipped) {
        Ability move = battle.nextMove(fighter);
        Role foe = battle.sides.foeOf(fighter, statusesOf);
        Role picked = move.pick() == Pick.ALLY ? Targeting.mostHurt(battle.alliesOf(fighter)) : foe;
        return new BattleView.Move(
                move.id(),
                move.name(),
                mechanics().describe(move.effects()),
                Optional.ofNullable(move.pick() == Pick.NOBODY ? null : picked).map(Role::who),
                skipped,
                skipped ? List.of() : run(fighter, move, foe, null));
    }

    List<Impact> run(Role fighter, Usable usable, @Nullable Role foe, @Nullable Role pickedAlly) {
        user = fighter;
        source = usable;
        lastDamage = Damage.NONE;
        lines.clear();
        Role ally = pickedAlly == null ? Targeting.mostHurt(battle.alliesOf(user)) : pickedAlly;
        for (Effect effect : usable.effects()) {
            Target aim = effect.aim();
            for (Role target : aim.isHostile() ? battle.foesOf(user) : battle.alliesOf(user)) {
                if (aim.covers(target, user, foe, ally)
                        && target.isStanding()
                        && Condition.allow(effect, user, target, statusesOf)) {
                    chance = effect.chance() / 100.0;
                    effect.preview(this, target);
                }
            }
        }
        List<Impact> impacts = new ArrayList<>(lines.size());
        for (Line line : lines) {
            impacts.add(impact(line));
            if (line.unmissed < 1) { // What hangs on a blow that may miss is no ground for the next move's figures.
                statuses[battle.sides.placeOf(line.target)] = line.before;
            }
        }
        return List.copyOf(impacts);
    }

    private static Impact impact(Line line) {
        boolean damages = line.untouched < 1;
        return new Impact(
                line.target.who(),
                (int) Math.round(Dice.CERTAIN * (damages ? line.damageChance : line.otherChance)),
                damages ? new Damage(Math.min(line.least, line.leastAfterAMiss), line.usual, line.most) : Damage.NONE,
                Math.round(line.expected),
                line.healing,
                List.copyOf(line.gives),
                List.copyOf(line.removes));
    }

    /** The catalog's statuses and abilities. */
    public Mechanics mechanics() {
        return battle.rules.mechanics();
    }

    /** An effect's amount, of 0 or more, for a target: itself, or with an {@code of} that percentage. */
    public Damage amount(int amount, Optional<String> of, Role target) {
        if (of.isEmpty()) {
            return Damage.of(amount);
        }
        Measure measure = mechanics().vocabulary().measure(of.get());
        if (!measure.key().equals(Measure.DAMAGE.key())) {
            return Damage.of(measure.value().applyAsLong(battle.rules, target)).percent(amount);
        }
        // There is no damage to take a share of unless the blow lands, which a target of that blow counts already.
        chance *= lines.stream().anyMatch(line -> line.target == target && line.unmissed < 1) ? 1 : lastChance;
        return lastDamage.percent(amount);
    }

    /** Notes a blow at a percentage of a plain one. */
    public void strike(Role target, int percent) {
        Statuses own = statusesOf.apply(user);
        Statuses others = statusesOf.apply(target);
        double lands = (double) Blow.hitChance(battle.rules.hitChance(user, target), own, others) / Dice.CERTAIN;
        Line line = line(target);
        lastDamage = battle.rules.blowRange(new Blow(user, target, source, Blow.millionths(percent, own, others)));
        lastChance = line.unmissed * chance * lands;
        noteDamage(line, lastDamage, lands);
        line.unmissed *= 1 - chance * (1 - lands);
    }

    /** Notes a loss of HP that no roll can avoid. */
    public void hurt(Role target, Damage damage) {
        if (damage.most() > 0) {
            noteDamage(line(target), damage, 1);
        }
    }

    private void noteDamage(Line line, Damage damage, double lands) {
        double happens = chance * lands;
        if (lands < 1) {
            line.leastAfterAMiss = Math.min(line.leastAfterAMiss, line.least);
        }
        long ifFirst = line.untouched > 0 ? damage.least() : Amounts.MAX;
        line.least = Math.min(ifFirst, chance < 1 ? line.least : Amounts.add(line.least, damage.least()));
        line.usual = Amounts.add(line.usual, damage.usual());
        line.most = Amounts.add(line.most, damage.most());
        line.expected =
                Math.min((double) Amounts.MAX, line.expected + line.unmissed * happens * (double) damage.usual());
        line.damageChance += line.untouched * happens;
        line.untouched *= 1 - chance;
    }

    /** Notes healing, before the target's modifiers. */
    public void heal(Role target, long amount) {
        Line line = noteOther(target);
        long scaled = statusesOf.apply(target).scale(amount, Modifier.HEALING);
        line.healing = Math.max(0, Math.min(target.fullHp() - target.hp(), line.healing + scaled));
    }

    /** Notes a status given. */
    public void give(Role target, Status status, int turns) {
        noteOther(target).gives.add(status.name());
        if (chance == 1) {
            int place = battle.sides.placeOf(target);
            statuses[place] = statuses[place].with(status, turns > 0 && target == user ? turns + 1 : turns, false);
        }
    }

    /** Notes the removal of those of a target's statuses that fit. */
    public void remove(Role target, Predicate<Status> which) {
        int place = battle.sides.placeOf(target);
        for (Status status : statuses[place].removable(which)) {
            noteOther(target).removes.add(status.name());
            statuses[place] = chance == 1 ? statuses[place].without(status) : statuses[place];
        }
    }

    private Line noteOther(Role target) {
        Line line = line(target);
        line.otherChance = line.otherChance == 0 ? chance : line.otherChance;
        return line;
    }

    private Line line(Role target) {
        for (Line line : lines) {
            if (line.target == target) {
                return line;
            }
        }
        lines.add(new Line(target, statusesOf.apply(target)));
        return lines.get(lines.size() - 1);
    }
}
