package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Range;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Creature;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;

/** A monster of the board, in a battle. */
public final class Monster extends Creature {
    private static final int HUNDREDTHS_OF_A_PERCENTAGE = 100 * 100;

    /** A monster's figures, for a snapshot. Its statuses and its next move are its battle's to store. */
    public record Stored(
            String id,
            @Range(min = 1, max = 3000) int level,
            @Range(max = Amounts.MAX) long hp,
            @Range(min = 1, max = Amounts.MAX) long maxHp,
            @Range(min = 1, max = Amounts.MAX) long strength,
            @Range(min = 1, max = Amounts.MAX) long defense,
            @Range(min = 1, max = Amounts.MAX) long agility) {}

    /** A new monster at a place of its side, up to level 3,000. Each statistic is its kind's percentage of the curve, and at least 1. */
    public Monster(int place, MonsterKind kind, int level, BoardRules.MonsterCurve curve, Mechanics mechanics) {
        this(
                who(place, kind),
                kind,
                level,
                curve,
                mechanics.abilities(kind.moves()),
                mechanics.statuses(kind.statuses()));
    }

    Monster(
            Who who,
            MonsterKind kind,
            int level,
            BoardRules.MonsterCurve curve,
            List<Ability> moves,
            List<Status> opening) {
        super(
                who,
                level,
                statistic(curve.hp(), level, kind.hp()),
                statistic(curve.strength(), level, kind.strength()),
                statistic(curve.defense(), level, kind.defense()),
                statistic(curve.agility(), level, kind.agility()),
                moves,
                opening);
    }

    /** A stored monster of a kind. */
    public Monster(int place, MonsterKind kind, Stored stored, Mechanics mechanics) {
        super(
                who(place, kind),
                stored.level(),
                stored.maxHp(),
                stored.strength(),
                stored.defense(),
                stored.agility(),
                mechanics.abilities(kind.moves()),
                mechanics.statuses(kind.statuses()));
        setHp(stored.hp());
    }

    /** A copy, for forking a match. */
    public Monster(Monster other) {
        super(other);
    }

    static Who who(int place, MonsterKind kind) {
        return new Who(true, place, kind.id(), kind.name());
    }

    private static long statistic(BoardRules.Curve curve, int level, int percent) {
        return Math.max(1, curve.at(level - 1) * percent / HUNDREDTHS_OF_A_PERCENTAGE);
    }

    /** Its figures. */
    public Stored store() {
        return new Stored(who().id(), level(), hp(), fullHp(), strength(), defense(), agility());
    }
}
