package org.questrpg.core.grid;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Which monsters the party meets at each level (Q18). */
final class Bestiary {
    private final Map<String, MonsterTemplate> byId = new HashMap<>();
    private final MonsterTemplate[][] byLevel = new MonsterTemplate[Hero.TOP_LEVEL + 1][];

    Bestiary(List<MonsterTemplate> monsters) {
        monsters.forEach(monster -> byId.put(monster.id(), monster));
        TreeMap<Integer, List<MonsterTemplate>> listed = monsters.stream()
                .collect(Collectors.groupingBy(MonsterTemplate::level, TreeMap::new, Collectors.toList()));
        for (int level = 1; level <= Hero.TOP_LEVEL; level++) {
            // The catalog's monsters of this level; else those of the nearest lower one; else those of the lowest.
            Map.Entry<Integer, List<MonsterTemplate>> nearest = listed.floorEntry(level);
            byLevel[level] =
                    (nearest == null ? listed.firstEntry() : nearest).getValue().toArray(MonsterTemplate[]::new);
        }
    }

    List<MonsterTemplate> candidates(int level) {
        return List.of(byLevel[level]);
    }

    double meanDamage(int level) {
        double total = 0;
        for (MonsterTemplate monster : byLevel[level]) {
            total += scale(monster, level).damage();
        }
        return total / byLevel[level].length;
    }

    List<Monster> draw(int count, int level, Dice dice) {
        MonsterTemplate[] candidates = byLevel[level];
        Monster[] monsters = new Monster[count];
        for (int place = 0; place < count; place++) {
            MonsterTemplate drawn = candidates[dice.index(Purpose.MONSTER, candidates.length)];
            monsters[place] = new Monster(place, scale(drawn, level));
        }
        return List.of(monsters);
    }

    Optional<MonsterTemplate> find(String id, int level) {
        return Optional.ofNullable(byId.get(id)).map(monster -> scale(monster, level));
    }

    static MonsterTemplate scale(MonsterTemplate monster, int level) {
        if (monster.level() == level) {
            return monster;
        }
        return new MonsterTemplate(
                monster.id(),
                monster.name(),
                monster.kind(),
                level,
                monster.damage() * level / monster.level(),
                monster.defense() * level / monster.level(),
                monster.dodge());
    }
}
