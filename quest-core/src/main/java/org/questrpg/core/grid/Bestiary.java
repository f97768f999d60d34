package org.questrpg.core.grid;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Identified;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.WeightedTable;
import org.questrpg.core.text.Names;

/** Which monsters the party meets: the catalog's of its level, or else of the nearest lower one, scaled (Q18). */
final class Bestiary {
    private final Map<String, Breed> byId = new HashMap<>();
    private final List<WeightedTable<Breed>> byLevel = new ArrayList<>();

    /** A monster of the catalog, with its moves and statuses looked up. */
    record Breed(MonsterTemplate template, List<Ability> moves, List<Status> statuses) implements Identified {
        @Override
        public String id() {
            return template.id();
        }

        Breed atLevel(int level) {
            return level == template.level() ? this : new Breed(template.atLevel(level), moves, statuses);
        }
    }

    Bestiary(List<MonsterTemplate> monsters, Mechanics mechanics) {
        TreeMap<Integer, List<Breed>> listed = new TreeMap<>();
        for (MonsterTemplate monster : monsters) {
            Breed breed =
                    new Breed(monster, mechanics.abilities(monster.moves()), mechanics.statuses(monster.statuses()));
            byId.put(monster.id(), breed);
            listed.computeIfAbsent(monster.level(), level -> new ArrayList<>()).add(breed);
        }
        for (int level = 1; level <= Hero.TOP_LEVEL; level++) {
            Map.Entry<Integer, List<Breed>> nearest = listed.floorEntry(level);
            List<Breed> breeds = (nearest == null ? listed.firstEntry() : nearest).getValue();
            byLevel.add(new WeightedTable<>(breeds, breed -> breed.template.weight()));
        }
    }

    List<MonsterTemplate> candidates(int level) {
        return Lists.transform(byLevel.get(level - 1).lines(), breed -> breed.template.atLevel(level));
    }

    double meanDamage(int level) {
        List<Breed> breeds = byLevel.get(level - 1).lines();
        double total = 0;
        for (int i = 0; i < breeds.size(); i++) {
            total += breeds.get(i).template.atLevel(level).damage();
        }
        return total / breeds.size();
    }

    List<Monster> draw(int count, int level, Dice dice) {
        Monster[] monsters = new Monster[count];
        for (int place = 0; place < count; place++) {
            monsters[place] = new Monster(
                    place, byLevel.get(level - 1).draw(Purpose.MONSTER, dice).atLevel(level));
        }
        return List.of(monsters);
    }

    /**
     * The monster with an id, at its own level.
     *
     * @throws IllegalArgumentException if there is none
     */
    Breed get(String id) {
        Breed breed = byId.get(id);
        if (breed == null) {
            throw new IllegalArgumentException("there is no monster " + Names.quote(id));
        }
        return breed;
    }

    /** The same, scaled to a level. */
    Breed get(String id, int level) {
        return get(id).atLevel(level);
    }
}
