package org.questrpg.core.board;

import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.dice.WeightedTable;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.economy.Shop;
import org.questrpg.core.progression.LevelCurve;

/** A catalog, indexed for play. All the matches of a game share it. */
final class BoardContent {
    final BoardCatalog catalog;
    final BoardRules rules;
    final BoardRules.Start start;
    final ItemIndex<BoardItem> items;
    final Shop<BoardItem> shop;
    final BoardItem.Weapon startWeapon;
    final LevelCurve curve;
    final Ring classicRing;
    final WeightedTable<Breed> monsters;
    final Mechanics mechanics;
    final BattleRules battleRules;
    final PrizeTable<BoardItem> drops;
    final PrizeTable<BoardItem> chest;
    final Supplies healing;
    final Supplies boosts;
    final Supplies escapes;
    final Supplies bombs;

    /** Whether any ability or item has effects for a bot to weigh. */
    final boolean hasEffects;

    BoardContent(BoardCatalog catalog) {
        this.catalog = catalog;
        this.rules = catalog.rules();
        this.start = rules.start();
        this.items = new ItemIndex<>(catalog.goods());
        this.shop = new Shop<>(catalog.goods(), "gold");
        this.startWeapon = (BoardItem.Weapon) items.get(rules.startWeapon());
        BoardRules.Curve cost = rules.experienceCurve();
        this.curve = new LevelCurve(cost.base(), cost.linear(), cost.square(), Player.TOP_LEVEL);
        this.classicRing = Ring.parse(rules.classicLayout());
        this.mechanics = BoardCatalog.mechanics(catalog.statuses(), catalog.abilities());
        this.monsters = new WeightedTable<>(
                catalog.monsters().stream()
                        .map(kind -> Breed.of(kind, mechanics))
                        .toList(),
                breed -> breed.kind().weight());
        this.hasEffects = !catalog.abilities().isEmpty()
                || catalog.items().stream()
                        .anyMatch(item -> !item.furtherEffects().isEmpty());
        this.battleRules = new BattleRules(mechanics);
        this.drops = new PrizeTable<>(catalog.drops(), items, BoardEvent.Source.DROP);
        this.chest = new PrizeTable<>(catalog.chest(), items, BoardEvent.Source.CHEST);
        this.healing = new Supplies(catalog, BoardItem.Effect.HEAL);
        this.boosts = new Supplies(catalog, BoardItem.Effect.BOOST);
        this.escapes = new Supplies(catalog, BoardItem.Effect.ESCAPE);
        this.bombs = new Supplies(catalog, BoardItem.Effect.DAMAGE);
    }
}
