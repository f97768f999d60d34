package org.questrpg.modes.expedition;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Range;
import org.questrpg.core.Variants;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Status;

/**
 * All the content of Expedition. A catalog that exists can be played.
 *
 * @param victory what happens after each fight that is won
 * @param levelUp what each new level brings
 * @param startRelics the ids of relics that every party starts with
 */
@Variants({FindRelic.class, ChangeDaylight.class, Summon.class})
public record ExpeditionCatalog(
        String name,
        ExpeditionRules rules,
        List<Tier> tiers,
        @Omittable List<Effect> victory,
        @Omittable List<Effect> levelUp,
        List<HeroClass> classes,
        List<HeroTemplate> heroes,
        @Omittable List<Status> statuses,
        @Omittable List<Ability> abilities,
        List<MonsterTemplate> monsters,
        List<Region> regions,
        @Omittable List<Good.Weapon> weapons,
        @Omittable List<Good.Armor> armors,
        @Omittable List<Good.Potion> potions,
        List<Good.Spell> spells,
        @Omittable List<Status> relics,
        @Omittable List<String> startRelics,
        Card camp,
        List<Card> events) {
    /**
     * Copies and checks the content.
     *
     * @throws InvalidDataException with every problem in it
     */
    public ExpeditionCatalog {
        tiers = List.copyOf(tiers);
        victory = List.copyOf(victory);
        levelUp = List.copyOf(levelUp);
        classes = List.copyOf(classes);
        heroes = List.copyOf(heroes);
        statuses = List.copyOf(statuses);
        abilities = List.copyOf(abilities);
        monsters = List.copyOf(monsters);
        regions = List.copyOf(regions);
        weapons = List.copyOf(weapons);
        armors = List.copyOf(armors);
        potions = List.copyOf(potions);
        spells = List.copyOf(spells);
        relics = List.copyOf(relics);
        startRelics = List.copyOf(startRelics);
        events = List.copyOf(events);
        CatalogChecks checks = new CatalogChecks(Content.mechanics(
                rules,
                List.of(statuses, relics, abilities, monsters, classes, heroes, weapons, armors, potions, spells)));
        checks.settings(name, rules, tiers, victory, levelUp);
        checks.mechanics(statuses, relics, abilities);
        checks.fighters(classes, heroes, monsters);
        checks.goods(weapons, armors, potions, spells);
        checks.places(regions, camp, events);
        checks.startRelics(startRelics, relics);
        checks.finish();
    }

    /** A class, with the ids of its skills. */
    public record HeroClass(String id, String name, List<String> abilities) implements Entry {
        /** Copies the list. */
        public HeroClass {
            abilities = List.copyOf(abilities);
        }
    }

    /** A hero as a run starts. The statuses are the hero's trait. */
    public record HeroTemplate(
            String id,
            String name,
            @Key("class") String heroClass,
            @Range(min = 1) int hp,
            @Range int mana,
            @Range(min = 1) int strength,
            @Range(min = 1) int dexterity,
            String spell,
            @Omittable List<String> statuses)
            implements Entry {
        /** Copies the list. */
        public HeroTemplate {
            statuses = List.copyOf(statuses);
        }
    }

    /** A monster, with the moves that it plays in turn and the statuses that it starts with. Its kind is only shown. */
    public record MonsterTemplate(
            String id,
            String name,
            Kind kind,
            @Range(min = 1) int hp,
            @Range int damage,
            @Omittable List<String> moves,
            @Omittable List<String> statuses)
            implements Entry {
        /** Copies the lists. */
        public MonsterTemplate {
            moves = List.copyOf(moves);
            statuses = List.copyOf(statuses);
        }
    }

    /** What a monster looks like. */
    public enum Kind {
        /** Most of these inhale, then breathe. */
        DRAGON,
        /** Most of these have a shell. */
        EXOSKELETON,
        /** Most of these fade out of reach. */
        SPIRIT
    }

    /** A region: the groups of monsters that each kind of fight draws from, and the goods that its markets do. */
    public record Region(
            String id,
            String name,
            List<List<String>> fights,
            List<List<String>> elites,
            List<List<String>> bosses,
            List<String> goods)
            implements Entry {
        /** Copies the lists. */
        public Region {
            fights = Copies.of(fights, List::copyOf);
            elites = Copies.of(elites, List::copyOf);
            bosses = Copies.of(bosses, List::copyOf);
            goods = List.copyOf(goods);
        }
    }
}
