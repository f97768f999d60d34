package org.questrpg.content.board;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Reason;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.ShopRow;

/** A shop as the player in it sees it: weapons with the next upgrade, items, and what the player can sell. */
record ShopCounter(BoardWares wares, BoardView view, PlayerView player) {
    static List<Scene.Shelf> priceList(BoardWares wares) {
        List<BoardItem> stock =
                wares.catalog().goods().stream().filter(BoardItem::forSale).toList();
        IntFunction<Choice.Builder> ware = row ->
                wares.of(stock.get(row), 0).row().price(stock.get(row).price()).number(row + 1);
        return List.of(
                new Scene.Shelf(
                        "Weapons", shelf(stock, BoardItem.Kind.WEAPON, ware).toList()),
                new Scene.Shelf(
                        "Items", shelf(stock, BoardItem.Kind.CONSUMABLE, ware).toList()));
    }

    private static Stream<Choice> shelf(List<BoardItem> stock, BoardItem.Kind kind, IntFunction<Choice.Builder> ware) {
        return IntStream.range(0, stock.size())
                .filter(row -> stock.get(row).kind() == kind)
                .mapToObj(row -> ware.apply(row).build());
    }

    Scene.Shop shop() {
        List<BoardItem> stock = view.shop().stream().map(ShopRow::item).toList();
        List<Choice> sales = IntStream.range(0, player.bag().size())
                .filter(row -> !player.bag().get(row).inUse())
                .mapToObj(this::sale)
                .toList();
        List<Scene.Shelf> shelves = List.of(
                new Scene.Shelf(
                        "Weapons",
                        Stream.concat(
                                        view.upgrade().map(this::upgrade).stream(),
                                        shelf(stock, BoardItem.Kind.WEAPON, this::ware))
                                .toList()),
                new Scene.Shelf(
                        "Items",
                        shelf(stock, BoardItem.Kind.CONSUMABLE, this::ware).toList()),
                new Scene.Shelf("Sell", sales));
        return new Scene.Shop("Shop", List.of(new Scene.Counter(player.who(), shelves)));
    }

    private Choice upgrade(BoardView.UpgradeOffer offer) {
        boolean tooDear = offer.refusal()
                .filter(why -> why.reason() == Reason.TOO_EXPENSIVE)
                .isPresent();
        Choice.Builder choice = Choice.of(
                        new BoardAction.Upgrade(),
                        "Upgrade",
                        BoardTable.weaponName(player.weapon().name(), player.upgrades()))
                .closed(offer.refusal())
                .picture(Picture.of("anvil"))
                .tag(player.upgrades() + " of " + offer.maxUpgrades() + (tooDear ? ", too dear" : ""))
                .about("A weapon keeps its upgrades until it is sold.");
        if (player.upgrades() >= offer.maxUpgrades()) {
            return choice.detail("fully upgraded").build();
        }
        long strength = player.stats().strength();
        return choice.price(offer.price())
                .detail(Figures.signed(offer.strength()) + " str")
                .figures(Statistic.STRENGTH.change(strength, strength + offer.strength()))
                .build();
    }

    private Choice.Builder ware(int index) {
        ShopRow row = view.shop().get(index);
        BoardItem item = row.item();
        Optional<BagRow> held = player.bag().stream()
                .filter(own -> own.item().id().equals(item.id()))
                .findFirst();
        boolean inUse = held.filter(BagRow::inUse).isPresent();
        Ware ware = wares.of(item, held.map(BagRow::upgrades).orElse(0));
        Choice.Builder choice = held.isPresent() && !inUse && row.kind() == BoardItem.Kind.WEAPON
                ? BoardWares.use(player, held.get(), ware.adding("This one is in the bag."))
                : ware.choice(new BoardAction.Buy(item.id()), "Buy")
                        .closed(row.refusal())
                        .price(item.price())
                        .number(index + 1)
                        .figures(BoardWares.changes(player, row.stats()));
        return choice.tag(Ware.onShelf(item, row.owned(), inUse, row.refusal()));
    }

    private Choice sale(int index) {
        BagRow row = player.bag().get(index);
        Ware ware = wares.of(row.item(), row.upgrades());
        String warning =
                "It fetches " + Figures.of(row.salePrice()) + " gold. Upgrades add nothing to the price, and are lost.";
        return ware.choice(new BoardAction.Sell(row.item().id()), "Sell")
                .price(row.salePrice())
                .number(index + 1)
                .tag(Ware.carried(row.item(), row.count(), false))
                .confirm(row.upgrades() > 0 ? warning : "")
                .build();
    }
}
