package org.questrpg.cli.board.screen;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.ShopRow;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Narrator;

/** A shop's two counters. The first row of each leaves, so that Enter alone never spends or sells. */
final class ShopMenu {
    static final List<String> COUNTERS = List.of("Buy", "Sell");

    private ShopMenu() {}

    static Menu<Choice> of(BoardView view, PlayerView player, int counter) {
        Menu<Choice> menu = new Menu<Choice>("", ">", "")
                .row(
                        Choice.of(
                                new BoardAction.Done(),
                                Optional.empty(),
                                counter == 0
                                        ? "Ends the turn. Weapons are compared with the one in hand."
                                        : "Ends the turn. The weapon in hand cannot be sold."),
                        "Leave");
        if (counter == 0) {
            view.upgrade().ifPresent(offer -> upgrade(menu, player, offer));
            view.shop().stream()
                    .filter(row -> !row.item().id().equals(player.weapon().id()))
                    .forEach(row -> offer(menu, player, row));
        } else {
            player.bag().stream().filter(row -> !row.inUse()).forEach(row -> sale(menu, row));
        }
        return menu;
    }

    private static void upgrade(Menu<Choice> menu, PlayerView player, BoardView.UpgradeOffer offer) {
        String about = "The " + player.weapon().name() + " has " + player.upgrades() + " of " + offer.maxUpgrades()
                + " upgrades, and keeps them.";
        menu.row(
                        Choice.of(new BoardAction.Upgrade(), offer.refusal(), about),
                        "Upgrade",
                        Figures.of(offer.price()),
                        Text.styled(Style.GOOD, Figures.signed(offer.strength()), "str"))
                .fadedIf(offer.refusal().isPresent());
    }

    private static void offer(Menu<Choice> menu, PlayerView player, ShopRow row) {
        BoardItem item = row.item();
        Optional<BagRow> held = player.bag().stream()
                .filter(own -> own.item().id().equals(item.id()))
                .findFirst();

        if (held.isPresent() && row.kind() == BoardItem.Kind.WEAPON) {
            Choice equip = Choice.of(
                    new BoardAction.Equip(item.id()),
                    Optional.empty(),
                    "It is in the bag. Pick it to take it in hand.");
            menu.row(
                    equip,
                    Goods.name(held.get()),
                    "own",
                    Goods.brief(item, player, held.get().stats()));
        } else {
            Choice buy = Choice.of(new BoardAction.Buy(item.id()), row.refusal(), Goods.about(item));
            Text brief =
                    Text.of(Goods.brief(item, player, row.stats()), row.owned() == 0 ? "" : ", own " + row.owned());
            menu.row(buy, Narrator.item(item.name()), Figures.of(item.price()), brief)
                    .fadedIf(row.refusal().isPresent());
        }
    }

    private static void sale(Menu<Choice> menu, BagRow row) {
        Choice sell = Choice.of(new BoardAction.Sell(row.item().id()), Optional.empty(), Goods.about(row.item()));
        menu.row(sell, Goods.name(row), Figures.signed(row.salePrice()));
    }
}
