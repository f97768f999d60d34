package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.authoring.Checks;

/** All the content of The Quest. A catalog that exists can be played. */
public record QuestCatalog(
        String name,
        QuestRules rules,
        List<HeroTemplate> heroes,
        List<MonsterTemplate> monsters,
        List<QuestItem.Weapon> weapons,
        List<QuestItem.Armor> armors,
        List<QuestItem.Potion> potions,
        List<QuestItem.Spell> spells) {

    /**
     * Copies and checks the content.
     *
     * @throws InvalidDataException with every problem in it
     */
    public QuestCatalog {
        heroes = List.copyOf(heroes);
        monsters = List.copyOf(monsters);
        weapons = List.copyOf(weapons);
        armors = List.copyOf(armors);
        potions = List.copyOf(potions);
        spells = List.copyOf(spells);

        Checks checks = new Checks();
        checks.name("name", name);
        checks.ranges("rules", rules);
        checks.require(
                rules.blockedPercent() + rules.marketPercent() <= 100,
                "rules.marketPercent",
                "blocked tiles and markets are together more than 100% of the map. Lower one of them.");
        checks.entries("heroes", heroes);
        checks.require(!heroes.isEmpty(), "heroes", "there is nobody to play. Add at least one hero.");
        checks.entries("monsters", monsters);
        checks.require(!monsters.isEmpty(), "monsters", "there is nothing to fight. Add at least one monster.");
        checks.entries("weapons", weapons);
        checks.entries("armors", armors);
        checks.entries("potions", potions);
        checkPotions(potions, checks);
        checks.entries("spells", spells);
        checkSpells(spells, checks);
        checks.finish();
    }

    private static void checkPotions(List<QuestItem.Potion> potions, Checks checks) {
        for (int i = 0; i < potions.size(); i++) {
            List<Attribute> raises = potions.get(i).raises();
            if (raises.isEmpty() || Set.copyOf(raises).size() < raises.size()) {
                checks.fail(
                        Checks.at("potions", i) + ".raises",
                        "list one or more of hp, mana, strength, dexterity and agility, each only once");
            }
        }
    }

    private static void checkSpells(List<QuestItem.Spell> spells, Checks checks) {
        for (int i = 0; i < spells.size(); i++) {
            QuestItem.Spell spell = spells.get(i);
            if (spell.maxDamage() < spell.minDamage()) {
                checks.fail(
                        Checks.at("spells", i) + ".maxDamage",
                        "expected at least the minDamage of " + spell.minDamage() + ", found " + spell.maxDamage());
            }
        }
    }

    /** The same content under other settings. */
    public QuestCatalog withRules(QuestRules other) {
        return new QuestCatalog(name, other, heroes, monsters, weapons, armors, potions, spells);
    }

    /** Every item, in the order of a market's rows. */
    public List<QuestItem> items() {
        List<QuestItem> items = new ArrayList<>(weapons);
        items.addAll(armors);
        items.addAll(potions);
        items.addAll(spells);
        return List.copyOf(items);
    }
}
