package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Objects;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.board.Monster;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;

/**
 * A fight of the player whose turn it is.
 *
 * @param monsters none in a duel
 * @param bossHp the HP that the boss had as it began, or 0
 */
record Fight(FightKind kind, Battle battle, List<Monster> monsters, long bossHp) {

    /** The same fight in a fork, whose players and boss have been copied already. */
    Fight copy(TycoonState fork) {
        List<Monster> copies =
                kind == FightKind.BOSS ? List.of(Objects.requireNonNull(fork.boss)) : Copies.of(monsters, Monster::new);
        Battle copy = battle.copy(FightRules.of(fork, kind), List.of(fork.current), foes(fork, kind, copies));
        return new Fight(kind, copy, copies, bossHp);
    }

    static List<? extends Role> foes(TycoonState state, FightKind kind, List<Monster> monsters) {
        return kind == FightKind.DUEL ? List.of(state.players.get(state.rival)) : monsters;
    }
}
