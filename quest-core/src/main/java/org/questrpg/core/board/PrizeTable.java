package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.dice.WeightedTable;
import org.questrpg.core.economy.Customer;
import org.questrpg.core.economy.Item;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.text.Names;

/**
 * A table of prizes drawn by weight, such as monsters' drops or the chest's. It is immutable.
 *
 * @param <I> the game's items
 */
public final class PrizeTable<I extends Item> {
    private final WeightedTable<Prize> prizes;
    private final ItemIndex<I> items;
    private final BoardEvent.Source source;

    /** A table of prizes that have passed {@link #check}. Its events name the source. */
    public PrizeTable(List<Prize> prizes, ItemIndex<I> items, BoardEvent.Source source) {
        this.prizes = new WeightedTable<>(prizes, Prize::weight);
        this.items = items;
        this.source = source;
    }

    /** Checks a catalog's table. A rare item is one that is not for sale. */
    public static void check(String path, List<Prize> prizes, ItemIndex<?> items, boolean mayBeRare, Checks checks) {
        if (!checks.fits(path, prizes)) {
            return;
        }
        checks.ranges(path, prizes);
        checks.require(
                prizes.stream().anyMatch(prize -> prize.weight() != 0),
                path,
                "the weights sum to 0, so nothing can be drawn. Give a line a weight of 1 or more.");
        for (int i = 0; i < prizes.size(); i++) {
            Prize prize = prizes.get(i);
            String line = Checks.at(path, i);
            checks.require(
                    prize.item().isPresent() != prize.gold().isPresent(), line, "give either an \"item\" or \"gold\"");
            prize.item().ifPresent(id -> checkItem(line + ".item", id, items, mayBeRare, checks));
        }
    }

    private static void checkItem(String path, String id, ItemIndex<?> items, boolean mayBeRare, Checks checks) {
        Item item = items.find(id);
        if (item == null) {
            checks.fail(path, items.unknown(id));
        } else if (!item.forSale() && !mayBeRare) {
            checks.fail(
                    path,
                    Names.quote(id) + " is rare, and rare items come from the chest alone. Move it there, or make it"
                            + " common.");
        }
    }

    /** Draws a prize, gives it and reports it. */
    public void award(Customer<I> player, Stage stage) {
        Prize prize = prizes.draw(Purpose.PRIZE, stage.dice());
        if (prize.item().isPresent()) {
            give(player, items.get(prize.item().get()), stage);
        } else {
            int gold = prize.gold().orElseThrow();
            player.wallet().earn(gold);
            stage.announce(() -> new BoardEvent.FoundGold(
                    player.who(), source, gold, player.wallet().balance()));
        }
    }

    /** Loot that does not fit in the bag becomes half its price in gold (B25). */
    private void give(Customer<I> player, I item, Stage stage) {
        boolean kept = player.bag().hasRoomFor(item);
        int gold = kept ? 0 : item.salePrice();
        if (kept) {
            player.bag().add(item);
        }
        player.wallet().earn(gold);
        stage.announce(() -> new BoardEvent.FoundItem(
                player.who(),
                source,
                item.id(),
                item.name(),
                kept,
                gold,
                player.wallet().balance()));
    }
}
