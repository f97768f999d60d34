package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.questrpg.core.Entry;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.Monster;
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.board.PrizeTable;
import org.questrpg.core.board.Ring;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.combat.Measure;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Modifier;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Trigger;
import org.questrpg.core.combat.Vocabulary;
import org.questrpg.core.dice.WeightedTable;
import org.questrpg.core.economy.Item;
import org.questrpg.core.economy.ItemIndex;

/** A catalog, indexed for play. It is immutable, and all the matches of a game share it. */
final class Content {
    static final Modifier TOLL = new Modifier("toll", "on your tolls");
    static final Modifier PRICES = new Modifier("prices", "on claims, building and shopping");
    static final Trigger LAP = new Trigger("lap", "On each lap", false);

    private static final Measure LAND = new Measure(
            "land",
            "land value",
            (rules, target) -> target instanceof Player owner
                    ? FightRules.stateOf(rules).lands.valueOf(owner)
                    : 0);

    /** T22, T23. */
    private static final Vocabulary VOCABULARY = Vocabulary.STANDARD
            .without(Figure.MANA)
            .without(Figure.DEXTERITY)
            .with(TOLL)
            .with(PRICES)
            .with(LAP)
            .with(LAND);

    final TycoonCatalog catalog;
    final TycoonRules rules;
    final Mechanics mechanics;
    final Ring ring;
    final ItemIndex<TycoonItem> goods;
    final List<TycoonItem> stock;
    final PrizeTable<TycoonItem.Consumable> chest;
    final WeightedTable<MonsterKind> dwellers;
    final MonsterKind boss;

    Content(TycoonCatalog catalog) {
        this.catalog = catalog;
        rules = catalog.rules();
        mechanics = mechanics(catalog.statuses(), catalog.abilities(), catalog.relics());
        ring = Ring.parse(rules.layout());
        List<TycoonItem> all = Stream.<TycoonItem>concat(catalog.weapons().stream(), catalog.items().stream())
                .toList();
        goods = new ItemIndex<>(all);
        stock = all.stream().filter(Item::forSale).toList();
        chest = new PrizeTable<>(catalog.chest(), new ItemIndex<>(catalog.items()), BoardEvent.Source.CHEST);
        List<MonsterKind> kinds = new ArrayList<>(catalog.monsters());
        boss = kinds.remove(Lists.transform(kinds, Entry::id).indexOf(rules.boss()));
        dwellers = new WeightedTable<>(kinds, MonsterKind::weight);
    }

    static Mechanics mechanics(List<Status> statuses, List<Ability> abilities, List<Status> relics) {
        return new Mechanics(VOCABULARY, List.of(statuses, abilities, relics));
    }

    /** A monster by B23, with a percentage of its usual HP. */
    Monster monster(int place, MonsterKind kind, int level, int hpPercent) {
        Monster monster = new Monster(place, kind, level, rules.monsterCurve(), mechanics);
        monster.raiseForGood(Figure.HP, Amounts.percent(monster.fullHp(), hpPercent) - monster.fullHp());
        return monster;
    }
}
