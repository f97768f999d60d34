package org.questrpg.content.quest;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MarketRow;
import org.questrpg.core.grid.QuestView.Offer;

/** A market as one hero sees it: a shelf for each sort of item, then what the hero can sell. */
record Market(QuestWares wares, List<MarketRow> stock, HeroView hero) {
    static Scene.Shop shop(QuestWares wares, QuestView view) {
        return new Scene.Shop(
                "Market",
                view.heroes().stream()
                        .map(hero -> new Market(wares, view.market(), hero).counter())
                        .toList());
    }

    static List<Scene.Shelf> priceList(QuestWares wares, List<QuestItem> items) {
        return shelves(
                items,
                row -> wares.of(items.get(row))
                        .row()
                        .price(items.get(row).price())
                        .tag("level " + items.get(row).level())
                        .number(row + 1));
    }

    private static List<Scene.Shelf> shelves(List<QuestItem> items, IntFunction<Choice.Builder> ware) {
        return Stream.of(QuestItem.Kind.values())
                .map(kind -> new Scene.Shelf(
                        shelf(kind),
                        IntStream.range(0, items.size())
                                .filter(row -> items.get(row).kind() == kind)
                                .mapToObj(row -> ware.apply(row).build())
                                .toList()))
                .filter(shelf -> !shelf.wares().isEmpty())
                .toList();
    }

    private static String shelf(QuestItem.Kind kind) {
        return switch (kind) {
            case WEAPON -> "Weapons";
            case ARMOR -> "Armor";
            case POTION -> "Potions";
            case SPELL -> "Spells";
        };
    }

    private Scene.Counter counter() {
        List<QuestItem> best = bestBuys();
        List<QuestItem> items = stock.stream().map(MarketRow::item).toList();
        List<Scene.Shelf> shelves =
                new ArrayList<>(shelves(items, row -> ware(row).suggested(best.contains(items.get(row)))));
        shelves.add(new Scene.Shelf(
                "Sell",
                IntStream.range(0, hero.bag().size()).mapToObj(this::sale).toList()));
        return new Scene.Counter(hero.who(), shelves);
    }

    private Choice.Builder ware(int index) {
        QuestItem item = stock.get(index).item();
        Offer offer = offer(stock.get(index));
        Optional<BagRow> held = hero.bag().stream()
                .filter(row -> row.item().id().equals(item.id()))
                .findFirst();
        boolean inUse = held.filter(BagRow::inUse).isPresent();
        // Gear that replaces other gear goes into the bag when bought, so its row then puts it on.
        if (held.isPresent() && !inUse && isGear(item)) {
            return QuestWares.use(hero, held.get(), wares.of(item).adding("This one is in the bag."))
                    .tag("owned");
        }
        return wares.of(item)
                .choice(new QuestAction.Buy(hero.who().id(), item.id()), "Buy")
                .closed(offer.refusal())
                .price(item.price())
                .number(index + 1)
                .tag(Ware.onShelf(item, offer.owned(), inUse, offer.refusal()))
                .figures(QuestWares.change(item, offer.change()));
    }

    private Choice sale(int index) {
        BagRow row = hero.bag().get(index);
        String warning = "It fetches " + Figures.count(row.salePrice(), "coin") + ". "
                + hero.who().name() + " is using it, and would be left with no " + Json.name(row.kind())
                + (row.kind() == QuestItem.Kind.WEAPON ? " in hand." : " on.");
        return wares.of(row.item())
                .choice(new QuestAction.Sell(hero.who().id(), row.item().id()), "Sell")
                .price(row.salePrice())
                .number(index + 1)
                .tag(Ware.carried(row.item(), row.count(), row.inUse()))
                .confirm(row.inUse() ? warning : "")
                .build();
    }

    /** Which shelves are worth a look, in a few words; or nothing. */
    String advice() {
        List<String> shelves = bestBuys().stream()
                .map(item -> shelf(item.kind()).toLowerCase(Locale.ROOT))
                .toList();
        return shelves.isEmpty() ? "" : "Can buy better " + String.join(", ", shelves);
    }

    /** The greatest gain of each sort that the purse covers together. A hero better at spells than at blows buys a spell first. */
    private List<QuestItem> bestBuys() {
        List<QuestItem.Kind> needs = List.of(QuestItem.Kind.WEAPON, QuestItem.Kind.ARMOR, QuestItem.Kind.SPELL);
        List<QuestItem> buys = new ArrayList<>();
        for (QuestItem.Kind kind : hero.dexterity() > hero.strength() ? Lists.reverse(needs) : needs) {
            long purse = hero.money() - buys.stream().mapToLong(this::cost).sum();
            stock.stream()
                    .filter(row -> row.kind() == kind && isGain(row) && cost(row.item()) <= purse)
                    .max(Comparator.comparingLong(row -> offer(row).change().after()))
                    .ifPresent(row -> buys.add(row.item()));
        }
        return buys;
    }

    private boolean isGain(MarketRow row) {
        Offer offer = offer(row);
        if (row.item() instanceof QuestItem.Spell spell
                && (spell.mana() > hero.fullMana()
                        || hero.bag().stream()
                                .anyMatch(own -> own.kind() == row.kind()
                                        && own.change().after()
                                                >= offer.change().after()))) {
            return false;
        }
        return (offer.refusal().isEmpty() || offer.owned() > 0)
                && offer.change().after() > offer.change().before();
    }

    private long cost(QuestItem item) {
        return hero.bag().stream().anyMatch(row -> row.item().id().equals(item.id())) ? 0 : item.price();
    }

    private Offer offer(MarketRow row) {
        return row.offers().get(hero.who().index());
    }

    private static boolean isGear(QuestItem item) {
        return item.kind() == QuestItem.Kind.WEAPON || item.kind() == QuestItem.Kind.ARMOR;
    }
}
