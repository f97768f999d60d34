package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Omittable;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.Escape;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Vocabulary;
import org.questrpg.core.text.Spelling;

/** All the content of The Quest. A catalog that exists can be played. */
public record QuestCatalog(
        String name,
        QuestRules rules,
        List<HeroTemplate> heroes,
        List<MonsterTemplate> monsters,
        List<QuestItem.Weapon> weapons,
        List<QuestItem.Armor> armors,
        List<QuestItem.Potion> potions,
        List<QuestItem.Spell> spells,
        @Omittable List<ClassTemplate> classes,
        @Omittable List<Status> statuses,
        @Omittable List<Ability> abilities) {

    /** There is no running from a fight, and a hero's only defense is armor. */
    private static final Vocabulary VOCABULARY =
            Vocabulary.STANDARD.withCurrency("coins").without(Escape.class).without(Figure.DEFENSE);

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
        classes = List.copyOf(classes);
        statuses = List.copyOf(statuses);
        abilities = List.copyOf(abilities);

        Checks checks = new Checks();
        EffectChecks effects = new EffectChecks(mechanics(statuses, abilities), checks);
        checks.name("name", name);
        checks.ranges("rules", rules);
        checks.require(
                rules.blockedPercent() + rules.marketPercent() <= 100,
                "rules.marketPercent",
                "blocked tiles and markets are together more than 100% of the map. Lower one of them.");
        Set<String> classIds = ClassTemplate.index(classes).keySet();
        effects.entries("heroes", heroes, (path, hero) -> {
            if (!classIds.contains(hero.classId())) {
                checks.fail(path + ".class", Spelling.unknown("class", hero.classId(), classIds));
            }
        });
        checks.require(!heroes.isEmpty(), "heroes", "there is nobody to play. Add at least one hero.");
        effects.entries("monsters", monsters, (path, monster) -> {
            effects.moves(path + ".moves", monster.moves());
            effects.statusIds(path + ".statuses", monster.statuses());
        });
        checks.require(!monsters.isEmpty(), "monsters", "there is nothing to fight. Add at least one monster.");
        effects.entries("weapons", weapons, (path, weapon) -> effects.statusIds(path + ".statuses", weapon.statuses()));
        effects.entries("armors", armors, (path, armor) -> effects.statusIds(path + ".statuses", armor.statuses()));
        effects.entries("potions", potions, (path, potion) -> checkPotion(path, potion, effects));
        effects.entries("spells", spells, (path, spell) -> checkSpell(path, spell, effects));
        effects.entries("classes", classes, (path, heroClass) -> checkClass(path, heroClass, effects));
        effects.statuses("statuses", statuses);
        effects.abilities("abilities", abilities);
        checks.finish();
    }

    /** A catalog with no classes, statuses or abilities of its own. */
    public QuestCatalog(
            String name,
            QuestRules rules,
            List<HeroTemplate> heroes,
            List<MonsterTemplate> monsters,
            List<QuestItem.Weapon> weapons,
            List<QuestItem.Armor> armors,
            List<QuestItem.Potion> potions,
            List<QuestItem.Spell> spells) {
        this(name, rules, heroes, monsters, weapons, armors, potions, spells, List.of(), List.of(), List.of());
    }

    static Mechanics mechanics(List<Status> statuses, List<Ability> abilities) {
        return new Mechanics(VOCABULARY, List.of(statuses, abilities));
    }

    private static void checkPotion(String path, QuestItem.Potion potion, EffectChecks checks) {
        List<Attribute> raises = potion.raises();
        if (!potion.effects().isEmpty()) {
            checks.effects(path + ".do", potion.effects());
            if (raises.isEmpty() && potion.amount() == QuestItem.NO_FIGURE) {
                return;
            }
        }
        if (raises.isEmpty() || Set.copyOf(raises).size() < raises.size()) {
            checks.fail(
                    path + ".raises", "list one or more of hp, mana, strength, dexterity and agility, each only once");
        }
        if (potion.amount() == QuestItem.NO_FIGURE) {
            checks.fail(path + ".amount", "missing. Say how much it adds, from 1 to 1000000.");
        }
    }

    private static void checkSpell(String path, QuestItem.Spell spell, EffectChecks checks) {
        boolean hasMore = !spell.furtherEffects().isEmpty();
        if (hasMore) {
            checks.effects(path + ".do", spell.furtherEffects());
        } else if (spell.element() == Element.NONE) {
            checks.fail(
                    path + ".element", "missing. Name ice, fire or lightning, or say what the spell does with \"do\".");
        }
        boolean hasMost = spell.maxDamage() != QuestItem.NO_FIGURE;
        if (spell.dealsDamage() != hasMost || (!hasMost && !hasMore)) {
            checks.fail(
                    path + (spell.dealsDamage() ? ".maxDamage" : ".minDamage"),
                    "missing. State both minDamage and maxDamage, or neither and a \"do\".");
        } else if (spell.maxDamage() < spell.minDamage()) {
            checks.fail(
                    path + ".maxDamage",
                    "expected at least the minDamage of " + spell.minDamage() + ", found " + spell.maxDamage());
        }
    }

    private static void checkClass(String path, ClassTemplate heroClass, EffectChecks checks) {
        List<Attribute> favors = heroClass.favors();
        if (!favors.stream().allMatch(Attribute::isSkill) || Set.copyOf(favors).size() < favors.size()) {
            checks.fail(path + ".favors", "list any of strength, dexterity and agility, each only once");
        }
        checks.abilityIds(path + ".abilities", heroClass.abilities());
    }

    /** The same content under other settings. */
    public QuestCatalog withRules(QuestRules other) {
        return new QuestCatalog(
                name, other, heroes, monsters, weapons, armors, potions, spells, classes, statuses, abilities);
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
