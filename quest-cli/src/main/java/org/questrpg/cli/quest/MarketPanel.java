package org.questrpg.cli.quest;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MarketRow;
import org.questrpg.core.grid.QuestView.Offer;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Draws a market's wares. A row keeps its number however many are left out. */
final class MarketPanel {
    static final String ALL = "all";

    private MarketPanel() {}

    /**
     * The wares with who can buy each or, for one hero, what it would do; then what each hero can sell. To fit one
     * screen it stops at the next level's wares, unless all are wanted.
     */
    static List<Text> menu(QuestView view, List<HeroView> heroes, boolean all) {
        boolean alone = heroes.size() == 1;
        int reach = all
                ? Integer.MAX_VALUE
                : heroes.stream().mapToInt(HeroView::level).max().orElse(0) + 1;
        Table table = table(alone ? "For " + heroes.get(0).who().id() : "Can buy");
        QuestItem.Kind kind = null;
        int number = 0;
        int hidden = 0;
        for (MarketRow row : view.market()) {
            number++;
            if (row.item().level() > reach) {
                hidden++;
                continue;
            }
            if (row.kind() != kind) {
                kind = row.kind();
                table.row("", Text.styled(Style.TITLE, QuestItems.shelf(kind)), "", "", "", alone ? measure(kind) : "");
            }
            add(table, number, row.item(), alone ? verdict(row, heroes.get(0)) : buyers(row, heroes));
        }
        List<Text> lines = new ArrayList<>(table.lines(Panels.WIDTH));
        for (HeroView hero : heroes) {
            lines.addAll(
                    hero.bag().isEmpty() ? FighterPanels.heading(hero).wrap(Panels.WIDTH) : FighterPanels.bag(hero));
        }
        lines.addAll(advice(view, heroes, hidden).wrap(Panels.WIDTH));
        return lines;
    }

    private static Text advice(QuestView view, List<HeroView> heroes, int hidden) {
        String id = heroes.get(0).who().id();
        List<Text> sentences = new ArrayList<>();
        sentences.add(Text.of(
                "Buy by number or name, as in ",
                Phrases.quoted(view.heroes().size() == 1 ? "buy 1" : "buy " + id + " 1"),
                "."));
        if (heroes.size() > 1) {
            sentences.add(Text.of(Phrases.quoted("market " + id), " shows what one hero would gain."));
        }
        if (hidden > 0) {
            sentences.add(Text.of(
                    Phrases.quoted("market " + ALL), " adds ", Figures.count(hidden, "item"), " for higher levels."));
        }
        return Text.join(" ", sentences);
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

    /** What the figures before and after a purchase stand for. */
    private static Text measure(QuestItem.Kind kind) {
        return Text.styled(
                Style.MUTED,
                switch (kind) {
                    case WEAPON -> "Attack";
                    case ARMOR -> "Blocks";
                    case POTION -> "";
                    case SPELL -> "Damage a turn";
                });
    }

    private static Text buyers(MarketRow row, List<HeroView> heroes) {
        List<Text> able = heroes.stream()
                .filter(hero -> offer(row, hero).refusal().isEmpty())
                .map(hero ->
                        Text.styled(Style.seat(hero.who().index()), hero.who().id()))
                .toList();
        if (able.size() == heroes.size()) {
            return Text.styled(Style.GOOD, "anyone");
        }
        return able.isEmpty() ? Text.styled(Style.MUTED, "nobody") : Text.join(" ", able);
    }

    private static Text verdict(MarketRow row, HeroView hero) {
        Offer offer = offer(row, hero);
        return offer.refusal()
                .map(Phrases::obstacle)
                .orElse(Phrases.change(offer.change().before(), offer.change().after()));
    }

    private static Offer offer(MarketRow row, HeroView hero) {
        return row.offers().get(hero.who().index());
    }
}
