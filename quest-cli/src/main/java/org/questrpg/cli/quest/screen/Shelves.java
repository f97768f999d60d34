package org.questrpg.cli.quest.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.cli.quest.QuestItems;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Reason;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MarketRow;
import org.questrpg.core.grid.QuestView.Offer;
import org.questrpg.terminal.screen.Choice;
import org.questrpg.terminal.screen.widget.Menu;
import org.questrpg.terminal.wording.Narrator;

/** The market's menus for one hero: a shelf for each sort of item, then what the hero can sell. */
final class Shelves {
    static final List<String> NAMES = Stream.concat(
                    Stream.of(QuestItem.Kind.values()).map(QuestItems::shelf), Stream.of("Sell"))
            .toList();

    private static final int SELL = NAMES.size() - 1;

    private Shelves() {}

    static Menu<Choice> menu(QuestView view, int place, int shelf) {
        HeroView hero = view.heroes().get(place);
        if (shelf == SELL) {
            return forSale(hero);
        }
        Menu<Choice> menu = new Menu<>("Item", ">Price", "Figures", "For this hero", "");
        for (MarketRow row : stock(view, shelf)) {
            QuestItem item = row.item();
            Offer offer = row.offers().get(place);
            Optional<BagRow> owned = hero.bag().stream()
                    .filter(held -> held.item().id().equals(item.id()))
                    .findFirst();
            // Gear that replaces other gear goes into the bag when bought, so its row then puts it on.
            boolean spare = isGear(item) && owned.filter(held -> !held.inUse()).isPresent();
            Choice choice = spare
                    ? Choice.of(Wares.use(hero, item), Optional.empty(), "It is in the bag. Pick it again to equip it.")
                    : Choice.of(new QuestAction.Buy(hero.who().id(), item.id()), offer.refusal(), Wares.about(item));
            Text status = spare ? Text.styled(Style.GOOD, "equip it") : Text.of(status(item, offer, owned));
            menu.row(
                            choice,
                            Narrator.item(item.name()),
                            Figures.of(item.price()),
                            Wares.figures(item),
                            owned.filter(BagRow::inUse).isPresent() ? "" : Wares.change(item, offer.change()),
                            status)
                    .fadedIf(!spare && offer.refusal().isPresent());
        }
        return menu;
    }

    private static String status(QuestItem item, Offer offer, Optional<BagRow> owned) {
        if (owned.isPresent()) {
            return owned.get().inUse() ? "in use" : item.stackLimit() == 1 ? "owned" : "has " + offer.owned();
        }
        return offer.refusal()
                .map(refusal -> refusal.reason() == Reason.LEVEL_TOO_LOW ? "level " + item.level() : "too dear")
                .orElse("");
    }

    private static Menu<Choice> forSale(HeroView hero) {
        Menu<Choice> menu = new Menu<>("Item", ">Pays", "Figures", "");
        for (BagRow row : hero.bag()) {
            QuestAction sell = new QuestAction.Sell(hero.who().id(), row.item().id());
            menu.row(
                    Choice.of(sell, Optional.empty(), row.inUse() ? "It is in use. Selling it takes it off." : ""),
                    Wares.name(row),
                    Figures.of(row.salePrice()),
                    Wares.figures(row.item()),
                    row.inUse() ? "in use" : "");
        }
        return menu;
    }

    /** The shelves on which a hero can buy something better than anything of its sort that they own. */
    static List<Integer> withGains(QuestView view, int place) {
        return IntStream.range(0, SELL)
                .filter(shelf -> QuestItem.Kind.values()[shelf] != QuestItem.Kind.POTION)
                .filter(shelf -> !stock(view, shelf).isEmpty())
                .filter(shelf -> isGain(stock(view, shelf)
                        .get(bestRow(view, place, shelf))
                        .offers()
                        .get(place)))
                .boxed()
                .toList();
    }

    private static boolean isGain(Offer offer) {
        return offer.refusal().isEmpty()
                && offer.change().after() > offer.change().before();
    }

    /** The shelves' names, marked where there is a gain to be had. */
    static List<Text> names(QuestView view, int place) {
        List<Integer> gains = withGains(view, place);
        return IntStream.range(0, NAMES.size())
                .mapToObj(shelf -> gains.contains(shelf)
                        ? Text.styled(Style.GOOD, NAMES.get(shelf), "↑")
                        : Text.of(NAMES.get(shelf)))
                .toList();
    }

    /** Where the cursor starts: on the greatest gain that the hero can buy, or else on something harmless. */
    static int bestRow(QuestView view, int place, int shelf) {
        if (shelf == SELL) {
            return Math.max(
                    0,
                    view.heroes().get(place).bag().stream()
                            .map(BagRow::inUse)
                            .toList()
                            .indexOf(false));
        }
        List<Offer> offers =
                stock(view, shelf).stream().map(row -> row.offers().get(place)).toList();
        if (QuestItem.Kind.values()[shelf] == QuestItem.Kind.POTION) {
            return 0;
        }
        return IntStream.range(0, offers.size())
                .filter(row ->
                        offers.get(row).refusal().isEmpty() || offers.get(row).owned() > 0)
                .boxed()
                .max(Comparator.comparingLong(row -> offers.get(row).change().after()))
                .orElse(0);
    }

    private static List<MarketRow> stock(QuestView view, int shelf) {
        return view.market().stream()
                .filter(row -> row.kind() == QuestItem.Kind.values()[shelf])
                .toList();
    }

    private static boolean isGear(QuestItem item) {
        return item.kind() == QuestItem.Kind.WEAPON || item.kind() == QuestItem.Kind.ARMOR;
    }
}
