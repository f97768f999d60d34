package org.questrpg.cli.quest;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MarketRow;
import org.questrpg.core.grid.QuestView.Offer;
import org.questrpg.terminal.text.Figures;
import org.questrpg.terminal.text.Style;
import org.questrpg.terminal.text.Table;
import org.questrpg.terminal.text.Text;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Draws a market's wares. */
final class MarketPanel {
    private MarketPanel() {}

    /** Every ware with who can buy it or, for one hero, what it would do. Then what each can sell. */
    static List<Text> menu(QuestView view, List<HeroView> heroes) {
        boolean alone = heroes.size() == 1;
        Table table = table(alone ? "For " + heroes.get(0).who().name() : "Can buy");
        QuestItem.Kind kind = null;
        int number = 0;
        for (MarketRow row : view.market()) {
            if (row.kind() != kind) {
                kind = row.kind();
                table.row("", Text.styled(Style.TITLE, heading(kind)));
            }
            add(table, ++number, row.item(), alone ? verdict(row, heroes.get(0)) : buyers(row, heroes));
        }
        List<Text> lines = new ArrayList<>(table.lines(Panels.WIDTH));
        for (HeroView hero : heroes) {
            lines.addAll(FighterPanels.bag(hero)
                    .subList(0, hero.bag().isEmpty() ? 1 : hero.bag().size() + 2));
        }
        String buyer = view.heroes().size() == 1 ? "" : heroes.get(0).who().id() + " ";
        lines.addAll(Text.of(
                        "Buy by number or name, as in ",
                        Phrases.command("buy " + buyer + "1"),
                        ".",
                        alone
                                ? ""
                                : Text.of(" ", Phrases.command("market " + buyer.strip()), " shows one hero's gains."))
                .wrap(Panels.WIDTH));
        return lines;
    }

    /** The prices alone, for a party that is not at a market. */
    static List<Text> priceList(QuestView view, List<QuestItem> items) {
        Table table = table("");
        int number = 0;
        for (QuestItem item : items) {
            add(table, ++number, item, Text.EMPTY);
        }
        List<Text> lines = new ArrayList<>(table.lines(Panels.WIDTH));
        lines.add(Text.of(
                "Every market sells these. The nearest is ", Figures.count(view.stepsToMarket(), "step"), " away."));
        return lines;
    }

    private static Table table(String lastHeading) {
        return new Table(">#", "Item", ">Price", ">Lv", "Figures", lastHeading);
    }

    private static void add(Table table, int number, QuestItem item, Text last) {
        table.row(
                number,
                Narrator.item(item.name()),
                Figures.of(item.price()),
                item.level(),
                QuestItems.figures(item),
                last);
    }

    private static String heading(QuestItem.Kind kind) {
        return switch (kind) {
            case WEAPON -> "Weapons";
            case ARMOR -> "Armor";
            case POTION -> "Potions";
            case SPELL -> "Spells";
        };
    }

    private static Text buyers(MarketRow row, List<HeroView> heroes) {
        return Text.join(
                " ",
                heroes.stream()
                        .filter(hero -> offer(row, hero).refusal().isEmpty())
                        .map(hero -> Narrator.name(hero.who()))
                        .toList());
    }

    private static Text verdict(MarketRow row, HeroView hero) {
        Offer offer = offer(row, hero);
        if (offer.refusal().isPresent()) {
            return Phrases.obstacle(offer.refusal().get());
        }
        String figure = switch (row.kind()) {
            case WEAPON, SPELL -> "blow ";
            case ARMOR -> "blocks ";
            case POTION -> "";
        };
        return Text.of(
                figure, Phrases.change(offer.change().before(), offer.change().after()));
    }

    private static Offer offer(MarketRow row, HeroView hero) {
        return row.offers().get(hero.who().index());
    }
}
