package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Variants;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.board.Prize;
import org.questrpg.core.board.PrizeTable;
import org.questrpg.core.board.Ring;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.EffectChecks;
import org.questrpg.core.combat.Status;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.text.Spelling;

/**
 * All the content of Tycoon. A catalog that exists can be played.
 *
 * @param name what to call it
 * @param rules the settings
 * @param statuses the statuses that abilities, weapons and monsters name
 * @param abilities what players and weapons have, and monsters' moves
 * @param monsters the boss, and the kinds that live on the lands
 * @param weapons the weapons
 * @param items the items that are used up
 * @param chest what the chest holds
 * @param relics what is offered at the start and on each lap
 * @param cards what is drawn on a CARD
 */
@Variants(ResizeLand.class)
public record TycoonCatalog(
        String name,
        TycoonRules rules,
        List<Status> statuses,
        List<Ability> abilities,
        List<MonsterKind> monsters,
        List<TycoonItem.Weapon> weapons,
        List<TycoonItem.Consumable> items,
        List<Prize> chest,
        List<Status> relics,
        List<Card> cards) {

    /**
     * Copies and checks the content.
     *
     * @throws InvalidDataException with every problem in it
     */
    public TycoonCatalog {
        statuses = List.copyOf(statuses);
        abilities = List.copyOf(abilities);
        monsters = List.copyOf(monsters);
        weapons = List.copyOf(weapons);
        items = List.copyOf(items);
        chest = List.copyOf(chest);
        relics = List.copyOf(relics);
        cards = List.copyOf(cards);

        Checks checks = new Checks();
        EffectChecks effects = new EffectChecks(Content.mechanics(statuses, abilities, relics), checks);
        checks.name("name", name);
        checkRules(rules, checks);
        checkId("rules.startWeapon", "weapon", rules.startWeapon(), weapons, checks);
        checkId("rules.commonAbility", "ability", rules.commonAbility(), abilities, checks);
        checkId("rules.boss", "monster", rules.boss(), monsters, checks);
        effects.statuses("statuses", statuses);
        effects.abilities("abilities", abilities);
        effects.entries("monsters", monsters, (path, monster) -> {
            effects.moves(path + ".moves", monster.moves());
            effects.statusIds(path + ".statuses", monster.statuses());
        });
        checks.require(
                monsters.stream().anyMatch(monster -> !monster.id().equals(rules.boss())),
                "monsters",
                "nothing lives on the lands. Add a monster besides the boss.");
        effects.entries("weapons", weapons, (path, weapon) -> {
            effects.abilityIds(path + ".abilities", weapon.abilities());
            effects.statusIds(path + ".statuses", weapon.statuses());
        });
        effects.entries("items", items, (path, item) -> effects.effects(path + ".do", item.effects()));
        PrizeTable.check("chest", chest, new ItemIndex<>(items), true, checks);
        effects.statuses("relics", relics);
        effects.cards("cards", cards);
        checks.require(!cards.isEmpty(), "cards", "there is nothing to draw. Add at least one card.");
        checks.finish();
    }

    private static void checkRules(TycoonRules rules, Checks checks) {
        checks.ranges("rules", rules);
        Ring.problem(rules.layout())
                .or(() -> Lands.problem(Ring.parse(rules.layout())))
                .ifPresent(problem -> checks.fail("rules.layout", problem));
        checks.require(
                rules.startCamps().size() == 3, "rules.startCamps", "expected three figures: for 2, 3 and 4 players");
        String byMonsters = "expected three figures: for lands of 1, 2 and 3 monsters";
        checks.require(rules.landPrices().size() == 3, "rules.landPrices", byMonsters);
        checks.require(rules.packHp().size() == 3, "rules.packHp", byMonsters);
        checks.require(
                rules.guardLevels().size() == 3,
                "rules.guardLevels",
                "expected three figures: for a Camp, a Tower and a Castle");
    }

    private static void checkId(String path, String noun, String id, List<? extends Entry> entries, Checks checks) {
        List<String> ids = Lists.transform(entries, Entry::id);
        if (!ids.contains(id)) {
            checks.fail(path, Spelling.unknown(noun, id, ids));
        }
    }
}
