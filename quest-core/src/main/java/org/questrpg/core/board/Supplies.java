package org.questrpg.core.board;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.economy.Shop;

/** A catalog's items with just one built-in effect, the strongest first, as the greedy bot looks for them. */
final class Supplies {
    private final BoardItem.Consumable[] items;

    Supplies(BoardCatalog catalog, BoardItem.Effect effect) {
        items = catalog.items().stream()
                .filter(item -> item.effect() == effect && item.furtherEffects().isEmpty())
                .sorted(Comparator.comparingInt(item -> -item.power()))
                .toArray(BoardItem.Consumable[]::new);
    }

    /** The strongest that the player carries. */
    BoardItem.@Nullable Consumable carriedBy(Player player) {
        for (BoardItem.Consumable item : items) {
            if (player.bag().has(item)) {
                return item;
            }
        }
        return null;
    }

    int countWith(Player player) {
        int count = 0;
        for (BoardItem.Consumable item : items) {
            count += player.bag().count(item);
        }
        return count;
    }

    /** The strongest that the player can buy. */
    BoardItem.@Nullable Consumable onSaleTo(Player player, Shop<BoardItem> shop) {
        for (BoardItem.Consumable item : items) {
            if (shop.canBuy(player, item)) {
                return item;
            }
        }
        return null;
    }
}
