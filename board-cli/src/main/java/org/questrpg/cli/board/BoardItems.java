package org.questrpg.cli.board;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Tile;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Phrases;

/** Describes Monopoly RPG's items and tiles. */
public final class BoardItems {
    private BoardItems() {}

    /** What an item does, in a few words. */
    public static String figures(BoardItem item) {
        if (item instanceof BoardItem.Weapon weapon) {
            return figures(weapon);
        }
        BoardItem.Consumable consumable = (BoardItem.Consumable) item;
        int amount = consumable.amount().orElse(0);
        return switch (consumable.effect()) {
            case HEAL -> "heals " + amount + "% of full HP";
            case BOOST -> Figures.signed(amount) + " " + stat(consumable.stat().orElseThrow()) + " for good";
            case ESCAPE -> "ends a battle, even a duel";
            case DAMAGE -> Figures.of(amount) + " damage to every opponent";
        };
    }

    private static String figures(BoardItem.Weapon weapon) {

        return Stream.of(
                        bonus(weapon.strength(), "str"),
                        bonus(weapon.defense(), "def"),
                        bonus(weapon.agility(), "agi"),
                        weapon.ability() == BoardItem.Ability.NONE
                                ? ""
                                : Phrases.word(weapon.ability()) + " " + weapon.power() + "%")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** The name of what is in a bag. */
    public static Text name(BoardView.BagRow row) {
        return upgraded(row.item().name(), row.upgrades());
    }

    /** The name of the weapon in a player's hand. */
    public static Text weapon(BoardView.PlayerView player) {
        return upgraded(player.weapon().name(), player.upgrades());
    }

    /** A weapon's name with its upgrades: {@code Sword +2}. */
    static Text upgraded(String name, int upgrades) {
        return Narrator.item(upgrades == 0 ? name : name + " +" + upgrades);
    }

    /** A tile's name, as the rules give it: {@code DUO-M}. */
    public static String tile(Tile tile) {
        return tile.name().replace('_', '-');
    }

    static String stat(BoardItem.Boost boost) {
        return boost == BoardItem.Boost.HP ? "maximum HP" : Phrases.word(boost);
    }

    private static String bonus(int amount, String stat) {
        return amount == 0 ? "" : Figures.signed(amount) + " " + stat;
    }
}
