package org.questrpg.core.board;

import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.ItemIndex;
import org.questrpg.core.text.Names;

/** The drop table or the chest's (B10, B20). */
final class PrizeTable {
    private final List<Prize> prizes;
    private final int tickets;
    private final ItemIndex<BoardItem> items;
    private final BoardEvent.Source source;

    PrizeTable(List<Prize> prizes, ItemIndex<BoardItem> items, BoardEvent.Source source) {
        this.prizes = prizes;
        this.tickets = prizes.stream().mapToInt(Prize::weight).sum();
        this.items = items;
        this.source = source;
    }

    static void check(String path, List<Prize> prizes, ItemIndex<BoardItem> items, boolean mayBeRare, Checks checks) {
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

    private static void checkItem(
            String path, String id, ItemIndex<BoardItem> items, boolean mayBeRare, Checks checks) {
        BoardItem item = items.find(id);
        if (item == null) {
            checks.fail(path, items.unknown(id));
        } else if (!item.forSale() && !mayBeRare) {
            checks.fail(
                    path,
                    Names.quote(id) + " is rare, and rare items come from the chest alone. Move it there, or make it"
                            + " common.");
        }
    }

    void award(Player player, Stage stage) {
        Prize prize = draw(stage.dice());
        if (prize.item().isPresent()) {
            give(player, items.get(prize.item().get()), stage);
        } else {
            int gold = prize.gold().orElseThrow();
            player.wallet().earn(gold);
            stage.announce(() -> new BoardEvent.FoundGold(
                    player.who(), source, gold, player.wallet().balance()));
        }
    }

    private Prize draw(Dice dice) {
        int ticket = dice.index(Purpose.PRIZE, tickets);
        int line = 0;
        while (ticket >= prizes.get(line).weight()) {
            ticket -= prizes.get(line++).weight();
        }
        return prizes.get(line);
    }

    /** Loot that does not fit in the bag becomes half its price in gold (B25). */
    private void give(Player player, BoardItem item, Stage stage) {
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
