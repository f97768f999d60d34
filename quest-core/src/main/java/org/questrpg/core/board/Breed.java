package org.questrpg.core.board;

import java.util.List;
import java.util.stream.IntStream;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.dice.Identified;

/**
 * A kind of monster, with all that its monsters share looked up once.
 *
 * @param names what its monster is called in each place of a fight
 */
record Breed(MonsterKind kind, List<Who> names, List<Ability> moves, List<Status> statuses) implements Identified {
    static Breed of(MonsterKind kind, Mechanics mechanics) {
        List<Who> names = IntStream.range(0, Tile.TRI_M.monsters())
                .mapToObj(place -> Monster.who(place, kind))
                .toList();
        return new Breed(kind, names, mechanics.abilities(kind.moves()), mechanics.statuses(kind.statuses()));
    }

    @Override
    public String id() {
        return kind.id();
    }

    Monster spawn(int place, int level, BoardRules.MonsterCurve curve) {
        return new Monster(names.get(place), kind, level, curve, moves, statuses);
    }
}
