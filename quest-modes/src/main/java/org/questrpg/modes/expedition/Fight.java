package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;

/** A fight on a kind of tile. */
record Fight(Tile tile, Battle battle) {
    static final int MOST_MONSTERS = 3;

    static Fight start(Tile tile, List<String> group, Run run, Stage stage) {
        List<Monster> monsters = Monster.meet(group, tile == Tile.BOSS, run);
        return new Fight(tile, Battle.start(new FightRules(run, tile), run.party.heroes, monsters, stage));
    }

    Fight copyFor(Run fork) {
        return new Fight(
                tile, battle.copy(new FightRules(fork, tile), fork.party.heroes, Copies.of(monsters(), Monster::new)));
    }

    Hero actor() {
        return (Hero) battle.actor();
    }

    List<Monster> monsters() {
        return Lists.transform(battle.defenders(), monster -> (Monster) monster);
    }

    /** How the fight stands, as the end of the run. */
    ExpeditionView.Defeat asDefeat() {
        List<Monster> standing = monsters().stream().filter(Role::isStanding).toList();
        return new ExpeditionView.Defeat(
                tile,
                standing.stream().map(Role::who).toList(),
                standing.stream().mapToLong(Role::hp).sum(),
                monsters().stream().mapToLong(Role::fullHp).sum());
    }
}
