package org.questrpg.cli.board;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.Tile;
import org.questrpg.terminal.text.Figures;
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
        String ability = switch (weapon.ability()) {
            case NONE -> "";
            case STUN -> "stun ";
            case PIERCE -> "pierce ";
            case CLEAVE -> "cleave ";
            case CRITICAL -> "critical ";
        };
        return Stream.of(
                        bonus(weapon.strength(), "str"),
                        bonus(weapon.defense(), "def"),
                        bonus(weapon.agility(), "agi"),
                        ability.isEmpty() ? "" : ability + weapon.power() + "%")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** A weapon's name with its upgrades: {@code Sword +2}. */
    public static String upgraded(String name, int upgrades) {
        return upgrades == 0 ? name : name + " +" + upgrades;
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
