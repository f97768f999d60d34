package org.questrpg.cli.board;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Draws a shop's wares. */
final class ShopPanel {
    private static final Text ABILITIES = Text.styled(
            Style.MUTED,
            "Stun: the chance to cost a foe its action. Pierce: the defense ignored. Cleave: the damage that also hits",
            " the other foes. Critical: the chance to do double.");

    private ShopPanel() {}

    /** The wares, the next upgrade, and what the player at the counter can sell. */
    static List<Text> menu(BoardView view) {
        Table table = table();
        int number = 0;
        for (BoardView.ShopRow row : view.shop()) {
            Text owned = Text.of(row.owned() == 0 ? "" : "have " + row.owned());
            add(
                    table,
                    ++number,
                    row.item(),
                    row.refusal().map(Phrases::obstacle).orElse(owned));
        }
        BoardView.PlayerView player = view.players().get(view.seat());
        view.upgrade()
                .filter(offer -> player.upgrades() < offer.maxUpgrades())
                .ifPresent(offer -> table.row(
                        "",
                        Phrases.command("upgrade"),
                        Figures.of(offer.price()),
                        Figures.signed(offer.strength()) + " str on the "
                                + player.weapon().name(),
                        offer.refusal().map(Phrases::obstacle).orElse(Text.EMPTY)));
        List<Text> lines = new ArrayList<>(List.of(Glyphs.ASCII.rule(Text.of("Shop"), Panels.WIDTH)));
        lines.addAll(table.lines(Panels.WIDTH));
        lines.addAll(ABILITIES.wrap(Panels.WIDTH));
        lines.addAll(PlayerPanels.bag(player));
        return lines;
    }

    /** The prices alone, for a player who is not in a shop. */
    static List<Text> priceList(List<BoardItem> goods) {
        Table table = table();
        int number = 0;
        for (BoardItem item : goods) {
            if (item.forSale()) {
                add(table, ++number, item, Text.EMPTY);
            }
        }
        List<Text> lines = new ArrayList<>(table.lines(Panels.WIDTH));
        lines.addAll(ABILITIES.wrap(Panels.WIDTH));
        lines.add(Text.of("Land on a SHOP to buy these."));
        return lines;
    }

    private static Table table() {
        return new Table(">#", "Item", ">Price", "Figures", "");
    }

    private static void add(Table table, int number, BoardItem item, Text note) {
        table.row(number, Narrator.item(item.name()), Figures.of(item.price()), BoardItems.figures(item), note);
    }
}
