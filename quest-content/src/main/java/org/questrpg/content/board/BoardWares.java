package org.questrpg.content.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView.BagRow;
import org.questrpg.core.board.BoardView.PlayerView;
import org.questrpg.core.board.BoardView.Stats;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Pick;

/** Monopoly RPG's items in words and pictures. */
record BoardWares(BoardCatalog catalog, Mechanics mechanics) {
    /** A weapon's figures include those of its upgrades. */
    Ware of(BoardItem item, int upgrades) {
        if (item instanceof BoardItem.Weapon weapon) {
            long strength =
                    weapon.strength() + (long) upgrades * catalog.rules().upgradeStrength();
            String detail = Stream.of(
                            BoardTable.bonuses(strength, weapon.defense(), weapon.agility()),
                            weapon.ability() == BoardItem.Ability.NONE
                                    ? ""
                                    : Json.name(weapon.ability()) + " " + weapon.power() + "%")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            return new Ware(
                            BoardTable.weaponName(item.name(), upgrades),
                            Picture.item(item.id(), "blade"),
                            detail,
                            ability(weapon))
                    .lending(weapon.statuses(), weapon.abilities(), mechanics);
        }
        BoardItem.Consumable consumable = (BoardItem.Consumable) item;
        int amount = consumable.amount().orElse(0);
        Ware plain = switch (consumable.effect()) {
            case NONE -> ware(item, "potion", "", "");
            case HEAL -> ware(item, "potion", "heals " + amount + "% HP", "It restores " + amount + "% of full HP.");
            case BOOST ->
                ware(
                        item,
                        "potion-great",
                        Figures.signed(amount) + " " + word(consumable.stat().orElseThrow()),
                        "The gain is for good.");
            case ESCAPE -> ware(item, "smoke", "sure escape", "It ends a battle, even a duel.");
            case DAMAGE ->
                ware(
                        item,
                        "bomb",
                        Figures.of(amount) + " damage to all",
                        "Every opponent loses " + Figures.of(amount) + " HP.");
        };
        return plain.withEffects(consumable.furtherEffects(), mechanics);
    }

    private static Ware ware(BoardItem item, String family, String detail, String about) {
        return new Ware(item.name(), Picture.item(item.id(), family), detail, about);
    }

    private static String ability(BoardItem.Weapon weapon) {
        return switch (weapon.ability()) {
            case NONE -> "";
            case STUN -> "A hit has a " + weapon.power() + "% chance to cost the foe an action.";
            case PIERCE -> "It ignores " + weapon.power() + "% of the foe's defense.";
            case CLEAVE -> "A hit also deals " + weapon.power() + "% of its damage to the other foes.";
            case CRITICAL -> "A hit has a " + weapon.power() + "% chance to do double damage.";
        };
    }

    Picture picture(String id) {
        return catalog.goods().stream()
                .filter(item -> item.id().equals(id))
                .findFirst()
                .map(item -> of(item, 0).picture())
                .orElse(Picture.NONE);
    }

    static String word(BoardItem.Boost boost) {
        return boost == BoardItem.Boost.HP ? "maximum HP" : Json.name(boost);
    }

    /** A player's bag, numbered as commands number it. Only the player who is to act can do anything with theirs. */
    List<Choice> bag(PlayerView player, boolean acting) {
        List<Choice> rows = new ArrayList<>();
        for (BagRow row : player.bag()) {
            Ware ware = of(row.item(), row.upgrades()).adding("It sells for " + Figures.of(row.salePrice()) + " gold.");
            Choice.Builder choice = acting && !row.inUse() && !picksAFoe(row) ? use(player, row, ware) : ware.row();
            rows.add(choice.tag(Ware.carried(row.item(), row.count(), row.inUse()))
                    .number(rows.size() + 1)
                    .build());
        }
        rows.addAll(Ware.rows(player.abilities()));
        return rows;
    }

    /** Such an item is a choice for each foe in a battle's menu, and in the bag only a row to read. */
    static boolean picksAFoe(BagRow row) {
        return row.item() instanceof BoardItem.Consumable item && item.pick() == Pick.FOE;
    }

    /** The acting player's bag, as the menu of an empty tile. */
    List<Choice> uses(PlayerView player) {
        return player.bag().stream()
                .filter(row -> !row.inUse() && !picksAFoe(row))
                .map(row -> use(player, row, of(row.item(), row.upgrades())).build())
                .toList();
    }

    static Choice.Builder use(PlayerView player, BagRow row, Ware ware) {
        String id = row.item().id();
        Choice.Builder choice = row.kind() == BoardItem.Kind.WEAPON
                ? ware.choice(new BoardAction.Equip(id), "Equip")
                : ware.choice(new BoardAction.Use(id), "Use");
        return choice.closed(row.refusal())
                .tag(Ware.carried(row.item(), row.count(), row.inUse()))
                .figures(changes(player, row.stats()))
                .figures(Statistic.HP.change(
                        player.hp(), player.hp() + row.healing().orElse(0L)));
    }

    /** What a weapon would change, next to the one in hand. */
    static List<Figure> changes(PlayerView player, Optional<Stats> withWeapon) {
        return BoardTable.changes(player.stats(), withWeapon.orElse(player.stats()));
    }
}
