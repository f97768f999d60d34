package org.questrpg.core.combat;

import com.google.common.math.LongMath;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;

/** Anyone who fights: a hero, a player or a monster. No figure goes below 0 or wraps around. */
public abstract class Role {
    private final Who who;
    private int level;
    private long hp;
    private long strength;
    private long defense;
    private long agility;

    /** A fighter with the given level, HP and statistics. */
    protected Role(Who who, int level, long hp, long strength, long defense, long agility) {
        this.who = who;
        this.level = level;
        this.hp = hp;
        this.strength = strength;
        this.defense = defense;
        this.agility = agility;
    }

    /** A copy, for forking a match. */
    protected Role(Role other) {
        this(other.who, other.level, other.hp, other.strength, other.defense, other.agility);
    }

    /** The HP of this fighter when unhurt. */
    public abstract long fullHp();

    /** Whether a battle waits for this fighter's choice. If not, the fighter attacks the opponent it faces. */
    public abstract boolean choosesActions();

    /** What a statistic counts as in a fight, given the fighter's own value: with gear, for instance. */
    protected abstract long effective(Stat stat, long own);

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

    private static long bounded(long value) {
        return Math.max(0, Math.min(Amounts.MAX, value));
    }
}
