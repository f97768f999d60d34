package org.questrpg.core.combat;

import java.util.List;
import org.questrpg.core.Who;

/** A fighter who does not choose, but plays a cycle of moves. */
public class Creature extends Role {
    private final List<Ability> moves;
    private final List<Status> opening;

    /** An unhurt creature that starts each fight with some statuses. With no moves, it always attacks. */
    public Creature(
            Who who,
            int level,
            long hp,
            long strength,
            long defense,
            long agility,
            List<Ability> moves,
            List<Status> opening) {
        super(who, level, hp, strength, defense, agility);
        this.moves = List.copyOf(moves);
        this.opening = List.copyOf(opening);
    }

    /** A copy, for forking a match. */
    public Creature(Creature other) {
        super(other);
        moves = other.moves;
        opening = other.opening;
    }

    @Override
    public final boolean choosesActions() {
        return false;
    }

    @Override
    public final List<Ability> moveCycle() {
        return moves;
    }

    @Override
    protected final List<Status> openingStatuses() {
        return opening;
    }
}
