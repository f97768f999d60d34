package org.questrpg.core.combat;

import com.google.common.math.LongMath;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;

/**
 * Anyone who fights: a hero, a player or a monster. No figure goes below 0 or wraps around. For effects to reach mana,
 * money or a figure that the subclass keeps, it overrides the method that reads it and the one that sets it.
 */
public abstract class Role {
    private final Who who;
    private int level;
    private long hp;
    private long fullHp;
    private long strength;
    private long defense;
    private long agility;
    Statuses statuses = Statuses.NONE;

    /** What a setup has the fighter bear in the fight that the game opens with. It is empty once that has started. */
    List<Status> statusesToCome = List.of();

    /** An unhurt fighter with the given level, HP and statistics. */
    protected Role(Who who, int level, long hp, long strength, long defense, long agility) {
        this.who = who;
        this.level = level;
        this.hp = hp;
        this.fullHp = hp;
        this.strength = strength;
        this.defense = defense;
        this.agility = agility;
    }

    /** A copy, for forking a match. */
    protected Role(Role other) {
        this(other.who, other.level, other.hp, other.strength, other.defense, other.agility);
        fullHp = other.fullHp;
        statuses = other.statuses;
    }

    /** The HP of this fighter when unhurt. */
    public long fullHp() {
        return fullHp;
    }

    /** Whether a battle waits for this fighter's choice, as it does for all but monsters, or plays its moves. */
    public boolean choosesActions() {
        return !who.monster();
    }

    /** What a statistic counts as in a fight, given the fighter's own value: with gear, for instance. */
    protected long effective(Stat stat, long own) {
        return own;
    }

    /** How events and views name this fighter. */
    public final Who who() {
        return who;
    }

    /** The name to show. */
    public final String name() {
        return who.name();
    }

    /** The level, from 1. */
    public final int level() {
        return level;
    }

    /** The HP that are left. */
    public final long hp() {
        return hp;
    }

    /** Whether any HP are left. */
    public final boolean isStanding() {
        return hp > 0;
    }

    /** Strength as it counts in a fight. */
    public final long strength() {
        return effective(Stat.STRENGTH, strength);
    }

    /** Defense as it counts in a fight. */
    public final long defense() {
        return effective(Stat.DEFENSE, defense);
    }

    /** Agility as it counts in a fight. */
    public final long agility() {
        return effective(Stat.AGILITY, agility);
    }

    /** The fighter's own value of a statistic, without gear. */
    public final long own(Stat stat) {
        return switch (stat) {
            case STRENGTH -> strength;
            case DEFENSE -> defense;
            case AGILITY -> agility;
        };
    }

    /** Raises a statistic for good, or lowers it by a negative amount. */
    public final void raise(Stat stat, long amount) {
        long value = bounded(LongMath.saturatedAdd(own(stat), amount));
        switch (stat) {
            case STRENGTH -> strength = value;
            case DEFENSE -> defense = value;
            case AGILITY -> agility = value;
        }
    }

    /** Sets the HP. Whether they may pass {@link #fullHp()} is the game's to say. */
    public final void setHp(long value) {
        hp = bounded(value);
    }

    /** Counts one more level. The subclass adds what a level brings. */
    protected final void raiseLevel() {
        level++;
    }

    /** The moves that a fighter who does not choose plays in turn. With none, it always attacks. */
    public List<Ability> moveCycle() {
        return List.of();
    }

    /** The abilities that a fighter who chooses may use. */
    public List<Ability> knownAbilities() {
        return List.of();
    }

    /** The statuses that the fighter starts each fight with. Unlike lasting ones, they can be cleansed. */
    protected List<Status> openingStatuses() {
        return List.of();
    }

    /** The statuses that the fighter bears now. */
    public final Statuses activeStatuses() {
        return statuses;
    }

    /** Sets the statuses that hold in and out of fights, in order: those of a trait, of gear and of relics. */
    public final void setLastingStatuses(List<Status> lasting) {
        statuses = statuses.withLasting(lasting);
    }

    /** The mana that is left. By default there is none. */
    public long currentMana() {
        return 0;
    }

    /** Sets the mana. By default it does nothing. */
    protected void setCurrentMana(long value) {}

    /** What the fighter would pay for something, with its statuses. */
    public final long manaCostOf(Usable usable) {
        return statuses.scale(usable.mana(), Modifier.MANA_COST);
    }

    /** The money that effects can reach. By default there is none. */
    protected long currentMoney() {
        return 0;
    }

    /** Sets the money. By default it does nothing. */
    protected void setCurrentMoney(long value) {}

    /** The fighter's own value of a figure, without gear. By default mana and dexterity are 0. */
    public long ownFigure(Figure figure) {
        return switch (figure) {
            case HP -> fullHp();
            case STRENGTH -> strength;
            case DEFENSE -> defense;
            case AGILITY -> agility;
            case MANA, DEXTERITY -> 0;
        };
    }

    /** Sets a figure and nothing else. By default full mana and dexterity cannot be set. */
    protected void setOwnFigure(Figure figure, long value) {
        switch (figure) {
            case HP -> fullHp = value;
            case STRENGTH -> strength = value;
            case DEFENSE -> defense = value;
            case AGILITY -> agility = value;
            case MANA, DEXTERITY -> {}
        }
    }

    /**
     * Raises a figure for good, or lowers it, though not below 1. A gain in full HP or mana adds to the current figure
     * too, and a loss leaves no more than full.
     */
    public final void raiseForGood(Figure figure, long amount) {
        long before = ownFigure(figure);
        setOwnFigure(figure, Math.max(Math.min(1, before), bounded(LongMath.saturatedAdd(before, amount))));
        long after = ownFigure(figure);
        if (figure == Figure.HP) {
            setHp(after < before ? Math.min(hp, after) : hp + after - before);
        } else if (figure == Figure.MANA) {
            setCurrentMana(after < before ? Math.min(currentMana(), after) : bounded(currentMana() + after - before));
        }
    }

    /** The HP that an amount of healing would restore: scaled by {@link Modifier#HEALING}, and never past full. */
    public final long hpRestoredBy(long amount) {
        return Math.max(0, Math.min(fullHp() - hp, statuses.scale(amount, Modifier.HEALING)));
    }

    /** Heals by {@link #hpRestoredBy} an amount, and says how much that was. */
    public final long restoreHp(long amount) {
        long gained = hpRestoredBy(amount);
        hp += gained;
        return gained;
    }

    final void enterFight() {
        leaveFight();
        List<Status> opening = openingStatuses();
        for (int i = 0; i < opening.size(); i++) {
            statuses = statuses.with(opening.get(i), 0, false);
        }
        for (int i = 0; i < statusesToCome.size(); i++) {
            statuses = statuses.with(statusesToCome.get(i), 0, false);
        }
        statusesToCome = List.of();
    }

    final void leaveFight() {
        if (statuses != Statuses.NONE) {
            statuses = statuses.afterFight();
        }
    }

    final void endTurnOfStatuses(Stage stage) {
        for (int i = 0; i < statuses.size(); i++) {
            Status status = statuses.get(i).status();
            if (statuses.get(i).turns() == 1 && !status.is(Status.STUN)) {
                stage.announce(() -> new EffectEvent.StatusEnded(who, status.id(), status.name()));
            }
        }
        statuses = statuses.afterTurn();
    }

    static long bounded(long value) {
        return Math.max(0, Math.min(Amounts.MAX, value));
    }
}
