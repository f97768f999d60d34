package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.questrpg.content.board.BoardTable;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.board.BoardFormulas;
import org.questrpg.core.board.BoardView;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** Tycoon's weapons and items in words and pictures, on a shelf and in a bag. */
record TycoonWares(TycoonPresentation words, Content content) {

    Ware of(String id, int upgrades) {
        TycoonItem item = content.goods.get(id);
        if (item instanceof TycoonItem.Weapon weapon) {
            String bonuses = BoardTable.bonuses(
                    weapon.strength() + (long) upgrades * content.rules.upgradeStrength(),
                    weapon.defense(),
                    weapon.agility());
            return new Ware(BoardTable.weaponName(item.name(), upgrades), Picture.item(id, "blade"), bonuses, "")
                    .lending(weapon.statuses(), weapon.abilities(), content.mechanics);
        }
        return new Ware(item.name(), Picture.item(id, "potion"), "", "")
                .withEffects(supply(id).effects(), content.mechanics);
    }

    TycoonItem.Consumable supply(String id) {
        return (TycoonItem.Consumable) content.goods.get(id);
    }

    /** Items are numbered as commands number them. They are used from the prompt's menu. */
    List<Choice> bag(PlayerView player) {
        List<Choice> rows = new ArrayList<>();
        player.bag()
                .forEach(stack -> rows.add(of(stack.item(), 0)
                        .row()
                        .tag("×" + stack.count())
                        .number(rows.size() + 1)
                        .build()));
        rows.add(of(player.weapon(), player.upgrades()).row().tag("in use").build());
        rows.addAll(Ware.rows(player.abilities()));
        return rows;
    }

    List<Scene.Shelf> priceList() {
        return shelves(List.of(), item -> of(item.id(), 0).row().price(item.price()));
    }

    Scene.Shop shop(PlayerView player, Dealings dealings) {
        List<Scene.Shelf> shelves =
                new ArrayList<>(shelves(List.of(upgrade(player, dealings)), item -> ware(item, player, dealings)));
        shelves.add(new Scene.Shelf("Build", dealings.buildings()));
        return new Scene.Shop("Shop", List.of(new Scene.Counter(player.who(), shelves)));
    }

    private List<Scene.Shelf> shelves(List<Choice> services, Function<TycoonItem, Choice.Builder> row) {
        List<Choice> weapons = new ArrayList<>(services);
        List<Choice> items = new ArrayList<>();
        for (int index = 0; index < content.stock.size(); index++) {
            TycoonItem item = content.stock.get(index);
            (item instanceof TycoonItem.Weapon ? weapons : items)
                    .add(row.apply(item).number(index + 1).build());
        }
        return List.of(new Scene.Shelf("Weapons", weapons), new Scene.Shelf("Items", items));
    }

    private Choice upgrade(PlayerView player, Dealings dealings) {
        TycoonAction upgrade = new VisitActions.Upgrade();
        Choice.Builder choice = words.choice(
                        upgrade,
                        "Upgrade",
                        of(player.weapon(), player.upgrades()).name())
                .picture(Picture.of("anvil"))
                .tag(player.upgrades() + " of " + BoardFormulas.MAX_UPGRADES);
        if (player.upgrades() == BoardFormulas.MAX_UPGRADES) {
            return choice.detail("fully upgraded").build();
        }
        long price = dealings.terms(upgrade).orElseThrow().price();
        long strength = player.stats().strength();
        return choice.price(price)
                .figures(Statistic.STRENGTH.change(strength, strength + content.rules.upgradeStrength()))
                .about("You keep upgrades if you change weapon. " + spent(price))
                .build();
    }

    private Choice.Builder ware(TycoonItem item, PlayerView player, Dealings dealings) {
        TycoonAction buy = new VisitActions.Buy(item.id());
        long price = dealings.terms(buy).orElseThrow().price();
        boolean inUse = item.id().equals(player.weapon());
        int owned = inUse
                ? 1
                : player.bag().stream()
                        .filter(stack -> stack.item().equals(item.id()))
                        .mapToInt(stack -> stack.count())
                        .sum();
        Choice.Builder choice = of(item.id(), 0)
                .adding(spent(price))
                .on(words.choice(buy, "Buy", item.name()))
                .price(price);
        choice.tag(Ware.onShelf(item, owned, inUse, choice.build().closed()));
        return item instanceof TycoonItem.Weapon weapon
                ? choice.figures(BoardTable.changes(player.stats(), holding(player, weapon)))
                : choice;
    }

    private BoardView.Stats holding(PlayerView player, TycoonItem.Weapon other) {
        TycoonItem.Weapon held = (TycoonItem.Weapon) content.goods.get(player.weapon());
        BoardView.Stats now = player.stats();
        return new BoardView.Stats(
                Math.max(1, now.strength() - held.strength() + other.strength()),
                Math.max(1, now.defense() - held.defense() + other.defense()),
                Math.max(1, now.agility() - held.agility() + other.agility()));
    }

    private static String spent(long price) {
        return "Net worth " + Figures.signed(-price) + ".";
    }
}
