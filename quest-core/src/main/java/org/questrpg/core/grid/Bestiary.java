package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Which monsters the party meets at each level (Q18). */
final class Bestiary {
    private final Map<String, MonsterTemplate> byId = new HashMap<>();
    private final TreeMap<Integer, List<MonsterTemplate>> byLevel = new TreeMap<>();

    Bestiary(List<MonsterTemplate> monsters) {
        for (MonsterTemplate monster : monsters) {
            byId.put(monster.id(), monster);
            byLevel.computeIfAbsent(monster.level(), unused -> new ArrayList<>())
                    .add(monster);
        }
    }

    /** The catalog's monsters of this level; else those of the nearest lower one; else those of the lowest. */
    List<MonsterTemplate> candidates(int level) {
        Map.Entry<Integer, List<MonsterTemplate>> nearest = byLevel.floorEntry(level);
        return (nearest == null ? byLevel.firstEntry() : nearest).getValue();
    }

    List<Monster> draw(int count, int level, Dice dice) {
        List<MonsterTemplate> candidates = candidates(level);
        Monster[] monsters = new Monster[count];
        for (int place = 0; place < count; place++) {
            MonsterTemplate drawn = candidates.get(dice.index(Purpose.MONSTER, candidates.size()));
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
