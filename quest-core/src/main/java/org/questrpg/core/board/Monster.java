package org.questrpg.core.board;

import org.questrpg.core.Who;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.internal.snapshot.BoardSnapshot;

/** A monster in a battle. */
final class Monster extends Role {
    private static final int HUNDREDTHS_OF_A_PERCENTAGE = 100 * 100;

    private final long maxHp;

    private Monster(Who who, int level, long hp, long strength, long defense, long agility) {
        super(who, level, hp, strength, defense, agility);
        this.maxHp = hp;
    }

    Monster(Monster other) {
        super(other);
        this.maxHp = other.maxHp;
    }

    /** B23. */
    static Monster spawn(int place, MonsterKind kind, int level, BoardRules.MonsterCurve curve) {
        return new Monster(
                who(place, kind),
                level,
                statistic(curve.hp(), level, kind.hp()),
                statistic(curve.strength(), level, kind.strength()),
                statistic(curve.defense(), level, kind.defense()),
                statistic(curve.agility(), level, kind.agility()));
    }

    static Monster restore(int place, MonsterKind kind, BoardSnapshot.MonsterState stored) {
        Monster monster = new Monster(
                who(place, kind),
                stored.level(),
                stored.maxHp(),
                stored.strength(),
                stored.defense(),
                stored.agility());
        monster.setHp(stored.hp());
        return monster;
    }

    private static Who who(int place, MonsterKind kind) {
        return new Who(true, place, kind.id(), kind.name());
    }

    private static long statistic(BoardRules.Curve curve, int level, int percent) {
        return Math.max(1, curve.at(level - 1) * percent / HUNDREDTHS_OF_A_PERCENTAGE);
    }

    @Override
    public long fullHp() {
        return maxHp;
    }

    @Override
    public boolean choosesActions() {
        return false;
    }

    @Override
    protected long effective(Stat stat, long own) {
        return own;
    }
}
