package org.questrpg.modes.expedition;

import java.util.List;
import java.util.stream.IntStream;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Creature;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;

/** A monster in a fight. Its strength is its damage. */
final class Monster extends Creature {
    final MonsterTemplate template;

    Monster(MonsterTemplate template, int place, long fullHp, long damage, Mechanics mechanics) {
        super(
                new Who(true, place, template.id(), template.name()),
                1,
                fullHp,
                damage,
                0,
                0,
                template.moves().isEmpty() ? List.of(Ability.ATTACK) : mechanics.abilities(template.moves()),
                mechanics.statuses(template.statuses()));
        this.template = template;
    }

    Monster(Monster other) {
        super(other);
        template = other.template;
    }

    /** E12, and for a boss E7: the monster as the party would meet it now. */
    static Monster meet(String id, int place, boolean boss, Run run) {
        MonsterTemplate template = run.content.get(MonsterTemplate.class, id);
        long night = boss ? run.nightPercent(run.daylight) : 0;
        long hp = template.hp() * (run.difficulty.monsterHpPercent() + night) / 100;
        long damage = template.damage() * (run.difficulty.monsterDamagePercent() + night) / 100;
        return new Monster(template, place, Math.max(1, hp), damage, run.content.mechanics);
    }

    static List<Monster> meet(List<String> ids, boolean boss, Run run) {
        return IntStream.range(0, ids.size())
                .mapToObj(place -> meet(ids.get(place), place, boss, run))
                .toList();
    }
}
