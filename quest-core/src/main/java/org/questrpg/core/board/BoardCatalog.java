package org.questrpg.core.board;

import java.util.List;
import java.util.stream.Stream;
import org.questrpg.core.Entry;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Omittable;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Vocabulary;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.text.Spelling;

/**
 * All the content of Monopoly RPG. A catalog that exists can be played.
 *
 * @param name what to call it
 * @param rules the settings
 * @param monsters the kinds of monster, drawn by weight
 * @param weapons the weapons
 * @param items the items that are used up
 * @param drops what beaten monsters may drop
 * @param chest what the chest holds
 * @param statuses the statuses that abilities, weapons and monsters name
 * @param abilities what weapons lend, and monsters' moves
 */
public record BoardCatalog(
        String name,
        BoardRules rules,
        List<MonsterKind> monsters,
        List<BoardItem.Weapon> weapons,
        List<BoardItem.Consumable> items,
        List<Prize> drops,
        List<Prize> chest,
        @Omittable List<Status> statuses,
        @Omittable List<Ability> abilities) {
    private static final Vocabulary VOCABULARY =
            Vocabulary.STANDARD.without(Figure.MANA).without(Figure.DEXTERITY);

    /**
     * Copies and checks the content.
     *
     * @throws InvalidDataException with every problem in it
     */
    public BoardCatalog {
        monsters = List.copyOf(monsters);
        weapons = List.copyOf(weapons);
        items = List.copyOf(items);
        drops = List.copyOf(drops);
        chest = List.copyOf(chest);
        statuses = List.copyOf(statuses);
        abilities = List.copyOf(abilities);

        Checks checks = new Checks();
        EffectChecks effects = new EffectChecks(mechanics(statuses, abilities), checks);
        checks.name("name", name);
        checks.ranges("rules", rules);
        Ring.problem(rules.classicLayout()).ifPresent(problem -> checks.fail("rules.classicLayout", problem));
        List<String> weaponIds = weapons.stream().map(Entry::id).toList();
        if (!weaponIds.contains(rules.startWeapon())) {
            checks.fail("rules.startWeapon", Spelling.unknown("weapon", rules.startWeapon(), weaponIds));
        }
        effects.entries("monsters", monsters, (path, monster) -> {
            effects.moves(path + ".moves", monster.moves());
            effects.statusIds(path + ".statuses", monster.statuses());
        });
        checks.require(!monsters.isEmpty(), "monsters", "there is nothing to fight. Add at least one monster.");
        effects.entries("weapons", weapons, (path, weapon) -> {
            effects.statusIds(path + ".statuses", weapon.statuses());
            effects.abilityIds(path + ".abilities", weapon.abilities());
        });
        effects.entries("items", items, (path, item) -> {
            checkEffect(path, item, checks);
            if (!item.furtherEffects().isEmpty()) {
                effects.effects(path + ".do", item.furtherEffects());
            }
        });
        effects.statuses("statuses", statuses);
        effects.abilities("abilities", abilities);
        ItemIndex<BoardItem> goods = new ItemIndex<>(goods(weapons, items));
        if (rules.dropChance() > 0 || !drops.isEmpty()) {
            PrizeTable.check("drops", drops, goods, false, checks);
        }
        PrizeTable.check("chest", chest, goods, true, checks);
        checks.finish();
    }

    /** A catalog with no statuses or abilities. */
    public BoardCatalog(
            String name,
            BoardRules rules,
            List<MonsterKind> monsters,
            List<BoardItem.Weapon> weapons,
            List<BoardItem.Consumable> items,
            List<Prize> drops,
            List<Prize> chest) {
        this(name, rules, monsters, weapons, items, drops, chest, List.of(), List.of());
    }

    static Mechanics mechanics(List<Status> statuses, List<Ability> abilities) {
        return new Mechanics(VOCABULARY, List.of(statuses, abilities));
    }

    private static void checkEffect(String path, BoardItem.Consumable item, Checks checks) {
        if (item.effect() == BoardItem.Effect.NONE) {
            checks.require(
                    !item.furtherEffects().isEmpty()
                            && item.stat().isEmpty()
                            && item.amount().isEmpty(),
                    path + ".effect",
                    "missing. Name heal, boost, escape or damage, or else only a \"do\".");
            return;
        }
        boolean boosts = item.effect() == BoardItem.Effect.BOOST;
        checks.require(
                item.stat().isPresent() == boosts,
                path + ".stat",
                boosts
                        ? "missing. A boost raises hp, strength, defense or agility."
                        : "only a boost has a stat. Remove it, or change the effect.");
        boolean escapes = item.effect() == BoardItem.Effect.ESCAPE;
        checks.require(
                item.amount().isEmpty() == escapes,
                path + ".amount",
                escapes ? "an escape has no amount. Remove it." : "missing. Say how strong the effect is.");
        checks.require(
                item.effect() != BoardItem.Effect.HEAL || item.power() <= 100,
                path + ".amount",
                "healing is a percentage of maximum HP, from 1 to 100; found " + item.power());
    }

    /** The same content under other settings. */
    public BoardCatalog withRules(BoardRules other) {
        return new BoardCatalog(name, other, monsters, weapons, items, drops, chest, statuses, abilities);
    }

    /** The weapons, then the items. */
    public List<BoardItem> goods() {
        return goods(weapons, items);
    }

    private static List<BoardItem> goods(List<BoardItem.Weapon> weapons, List<BoardItem.Consumable> items) {
        return Stream.<BoardItem>concat(weapons.stream(), items.stream()).toList();
    }
}
