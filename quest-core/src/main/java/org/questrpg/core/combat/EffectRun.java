package org.questrpg.core.combat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Entry;
import org.questrpg.core.Stage;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/**
 * One fighter's use of a list of effects, and all that an {@link Effect} acts with. {@link Battle} makes these in a
 * fight. Outside one, start from {@link #outside}.
 */
public final class EffectRun {
    private final CombatRules rules;
    private final @Nullable Battle battle;
    private final Role user;
    private final Stage stage;
    private List<? extends Role> allies = List.of();
    private List<? extends Role> foes = List.of();
    private Entry source = Ability.ATTACK;
    private @Nullable Role foe;
    private @Nullable Role ally;
    private List<Role> missed = List.of();
    private long lastDamage;
    private boolean announced;

    private EffectRun(CombatRules rules, @Nullable Battle battle, Role user, Stage stage) {
        this.rules = rules;
        this.battle = battle;
        this.user = user;
        this.stage = stage;
    }

    /** Prepares to run effects where there is no fight. They fire no triggers. The allies include the user. */
    public static EffectRun outside(
            CombatRules rules, Role user, List<? extends Role> allies, List<? extends Role> foes, Stage stage) {
        EffectRun run = new EffectRun(rules, null, user, stage);
        run.allies = allies;
        run.foes = foes;
        return run;
    }

    /** Prepares to run effects as part of the action of a battle's actor. */
    public static EffectRun ofActor(Battle battle, Stage stage) {
        return new EffectRun(battle.rules, battle, battle.actor(), stage);
    }

    static EffectRun inside(Battle battle, Role user, Entry source, @Nullable Role foe, Stage stage) {
        EffectRun run = new EffectRun(battle.rules, battle, user, stage);
        run.source = source;
        run.foe = foe;
        return run;
    }

    /** Says which ally was picked. Otherwise it is the most hurt one. */
    public EffectRun withAlly(@Nullable Role picked) {
        ally = picked;
        return this;
    }

    /** Runs a list, which stops if its user falls or somebody gets away. */
    public void apply(List<Effect> effects) {
        announced = !(source instanceof Status);
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            Target aim = effect.aim();
            if (aim == Target.FOE || aim == Target.SELF) {
                apply(effect, aim == Target.FOE ? foe : user);
                continue;
            }
            List<? extends Role> side = side(aim);
            if (aim == Target.ALLY && ally == null) {
                ally = Targeting.mostHurt(side);
            }
            for (int place = 0; place < side.size(); place++) {
                if (aim.covers(side.get(place), user, foe, ally)) {
                    apply(effect, side.get(place));
                }
            }
        }
    }

    private void apply(Effect effect, @Nullable Role target) {
        if (target != null && reaches(effect, target)) {
            if (!announced) { // A trigger is told of only once it comes to something.
                stage.announce(() -> new EffectEvent.Triggered(user.who(), source.id(), source.name()));
                announced = true;
            }
            effect.apply(this, target);
        }
    }

    private List<? extends Role> side(Target aim) {
        if (battle == null) {
            return aim.isHostile() ? foes : allies;
        }
        return aim.isHostile() ? battle.foesOf(user) : battle.alliesOf(user);
    }

    private boolean reaches(Effect effect, Role target) {
        return user.isStanding()
                && target.isStanding()
                && !(battle != null && battle.hasNoWinner())
                && (missed.isEmpty() || !missed.contains(target))
                && Condition.allow(effect, user, target, Role::activeStatuses)
                && (effect.chance() == 100 || stage.dice().chance(Purpose.ABILITY, effect.chance() * Dice.PERCENT));
    }

    /** Runs what the user's statuses do at a moment, in the order in which they were given. */
    public void fire(Trigger trigger) {
        fire(trigger, null, 0);
    }

    void fire(Trigger trigger, @Nullable Role other, long damage) {
        Statuses borne = user.statuses;
        for (int i = 0; i < borne.size(); i++) {
            Status status = borne.get(i).status();
            for (int j = 0; j < status.triggers().size(); j++) {
                Status.Reaction reaction = status.triggers().get(j);
                if (reaction.when().equals(trigger.key())
                        && user.statuses.indexOf(status) >= 0
                        && (battle == null || battle.countTrigger())) {
                    source = status;
                    foe = other;
                    ally = null;
                    missed = List.of();
                    lastDamage = damage;
                    apply(reaction.effects());
                }
            }
        }
    }

    /** Who uses the effects. */
    public Role user() {
        return user;
    }

    /** The dice, and the way to report events. */
    public Stage stage() {
        return stage;
    }

    /** The rules that it runs under. A game's own effects reach the game's state through them. */
    public CombatRules rules() {
        return rules;
    }

    /** The catalog's statuses and abilities. */
    public Mechanics mechanics() {
        return rules.mechanics();
    }

    /** The fight, for an effect that {@link Effect#needsFight() needs one}. */
    public Battle battle() {
        return Objects.requireNonNull(battle, "there is no fight");
    }

    /** An effect's amount for a target: itself, or with an {@code of} that percentage, rounded towards 0. */
    public long amount(int amount, Optional<String> of, Role target) {
        if (of.isEmpty()) {
            return amount;
        }
        long whole = of.get().equals(Measure.DAMAGE.key())
                ? lastDamage
                : mechanics().vocabulary().measure(of.get()).value().applyAsLong(rules, target);
        return Integer.signum(amount) * Blow.fraction(whole, Math.abs(amount), 100);
    }

    /** The user strikes at a percentage of a plain blow. After a miss, the rest of the list skips that target. */
    public void strike(Role target, int percent) {
        long damage = Blows.strike(battle(), user, target, source, percent, stage);
        if (damage == Blows.MISSED) {
            missed = missed.isEmpty()
                    ? List.of(target)
                    : Stream.concat(missed.stream(), Stream.of(target)).toList();
        } else {
            lastDamage = damage;
        }
    }

    /** Takes HP with no roll. It leaves 1 HP outside a fight, and once a side is down, so that a winner never falls. */
    public void hurt(Role target, long amount) {
        boolean deadly = battle != null && battle.isContested();
        long damage = deadly ? amount : Math.min(amount, target.hp() - 1);
        if (damage > 0 && target.isStanding()) {
            Blows.hurt(target, damage, stage);
            if (battle != null
                    && !target.isStanding()
                    && !(source instanceof Status)
                    && battle.foesOf(user).contains(target)) {
                Blows.fire(battle, user, Trigger.KILL, target, damage, stage);
            }
        }
    }
}
