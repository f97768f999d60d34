package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.questrpg.core.Entry;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.text.Spelling;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroClass;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroTemplate;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;
import org.questrpg.modes.expedition.ExpeditionCatalog.Region;

/** Finds all that would keep a catalog from being played. */
final class CatalogChecks {
    private final Checks checks = new Checks();
    private final EffectChecks effects;

    CatalogChecks(Mechanics mechanics) {
        effects = new EffectChecks(mechanics, checks);
        // The rules give this status, so no entry may have its id.
        checks.entry("rules", new Ability(Content.FURY, "Fury", 0, 0, List.of()));
    }

    void settings(String name, ExpeditionRules rules, List<Tier> tiers, List<Effect> victory, List<Effect> levelUp) {
        checks.name("name", name);
        checks.ranges("rules", rules);
        for (Tile placed : List.of(Tile.EMPTY, Tile.BOSS)) {
            checks.require(
                    !rules.tiles().containsKey(placed),
                    "rules.tiles." + placed.word(),
                    "a map has one boss, and the tiles that are left over are empty. Remove this key.");
        }
        long asked =
                rules.tiles().values().stream().mapToLong(Integer::longValue).sum();
        long room = (long) rules.mapWidth() * rules.mapHeight() - 2;
        checks.require(
                asked <= room,
                "rules.tiles",
                "these are " + asked + " tiles, and the map has room for " + room
                        + " beside the party and the boss. Ask for fewer, or enlarge it.");
        entries("tiers", tiers, 1, (at, tier) -> {});
        afterFights("victory", victory);
        afterFights("levelUp", levelUp);
    }

    private void afterFights(String path, List<Effect> list) {
        checks.ranges(path, list);
        if (!list.isEmpty()) {
            effects.effectsOutsideFights(path, list);
        }
    }

    void mechanics(List<Status> statuses, List<Status> relics, List<Ability> abilities) {
        effects.statuses("statuses", statuses);
        effects.statuses("relics", relics);
        effects.abilities("abilities", abilities);
    }

    void startRelics(List<String> ids, List<Status> relics) {
        List<String> known = Content.ids(relics);
        each(
                "startRelics",
                ids,
                (at, id) -> checks.require(known.contains(id), at, Spelling.unknown("relic", id, known)));
    }

    void fighters(List<HeroClass> classes, List<HeroTemplate> heroes, List<MonsterTemplate> monsters) {
        entries("classes", classes, 1, (at, heroClass) -> effects.abilityIds(at + ".abilities", heroClass.abilities()));
        entries("heroes", heroes, Party.SIZE, (at, hero) -> {
            effects.id(at + ".class", HeroClass.class, "class", hero.heroClass());
            effects.id(at + ".spell", Good.Spell.class, "spell", hero.spell());
            effects.statusIds(at + ".statuses", hero.statuses());
        });
        entries("monsters", monsters, 1, (at, monster) -> {
            effects.moves(at + ".moves", monster.moves());
            effects.statusIds(at + ".statuses", monster.statuses());
        });
    }

    void goods(List<Good.Weapon> weapons, List<Good.Armor> armors, List<Good.Potion> potions, List<Good.Spell> spells) {
        entries("weapons", weapons, 0, (at, weapon) -> effects.statusIds(at + ".statuses", weapon.statuses()));
        entries("armors", armors, 0, (at, armor) -> effects.statusIds(at + ".statuses", armor.statuses()));
        entries("potions", potions, 0, (at, potion) -> effects.effects(at + ".do", potion.effects()));
        entries("spells", spells, 1, (at, spell) -> effects.effects(at + ".do", spell.effects()));
    }

    void places(List<Region> regions, Card camp, List<Card> events) {
        entries("regions", regions, 1, (at, region) -> {
            groups(at + ".fights", region.fights());
            groups(at + ".elites", region.elites());
            groups(at + ".bosses", region.bosses());
            each(at + ".goods", region.goods(), (place, id) -> effects.id(place, Good.class, "item", id));
            checks.require(
                    Set.copyOf(region.goods()).size() == region.goods().size(),
                    at + ".goods",
                    "list each item only once");
        });
        effects.card("camp", camp);
        effects.cards("events", events);
        checks.require(!events.isEmpty(), "events", "there must be at least 1.");
    }

    private void groups(String path, List<List<String>> groups) {
        checks.require(!groups.isEmpty(), path, "there is nothing to fight. Add a group of monsters.");
        each(path, groups, (at, group) -> group(at, group));
    }

    private void group(String path, List<String> ids) {
        if (ids.isEmpty() || ids.size() > Fight.MOST_MONSTERS) {
            effects.fail(path, "a fight has 1 to " + Fight.MOST_MONSTERS + " monsters, and this has " + ids.size());
        } else {
            each(path, ids, (at, id) -> effects.id(at, MonsterTemplate.class, "monster", id));
        }
    }

    private <E extends Entry> void entries(String path, List<E> entries, int fewest, BiConsumer<String, E> check) {
        checks.require(entries.size() >= fewest, path, "there must be at least " + fewest + ".");
        effects.entries(path, entries, check);
    }

    static <T> void each(String path, List<T> list, BiConsumer<String, T> check) {
        for (int i = 0; i < list.size(); i++) {
            check.accept(Checks.at(path, i), list.get(i));
        }
    }

    void finish() {
        checks.finish();
    }
}
