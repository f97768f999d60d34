package org.questrpg.cli.board.screen;

import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.cli.board.BoardItems;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.board.BoardItem;
import org.questrpg.core.board.BoardView;

/** Items as the cells of a menu that is as narrow as the middle of the ring. */
final class Goods {
    private Goods() {}

    static Text name(BoardView.BagRow row) {
        return Text.of(BoardItems.name(row), row.count() > 1 ? " ×" + row.count() : "");
    }

    /** What an item would do for a player, in two or three words. A weapon is compared with the one in hand. */
    static Text brief(BoardItem item, BoardView.PlayerView player, Optional<BoardView.Stats> withIt) {
        if (item instanceof BoardItem.Consumable consumable) {
            int amount = consumable.amount().orElse(0);
            return Text.of(
                    switch (consumable.effect()) {
                        case HEAL -> "heals " + amount + "%";
                        case ESCAPE -> "sure escape";
                        case DAMAGE -> Figures.of(amount) + " to all";
                        case BOOST -> BoardItems.figures(item);
                    });
        }
        BoardView.Stats now = player.stats();
        BoardView.Stats then = withIt.orElse(now);
        return Text.join(
                " ",
                Stream.of(
                                change(then.strength() - now.strength(), "str"),
                                change(then.defense() - now.defense(), "def"),
                                change(then.agility() - now.agility(), "agi"))
                        .filter(change -> !change.isEmpty())
                        .toList());
    }

    private static Text change(long gain, String stat) {
        return gain == 0 ? Text.EMPTY : Text.styled(gain > 0 ? Style.GOOD : Style.BAD, Figures.signed(gain), stat);
    }

    /** An item's own figures, and what its ability means. */
    static String about(BoardItem item) {
        String figures = item.name() + ": " + BoardItems.figures(item);
        if (!(item instanceof BoardItem.Weapon weapon)) {
            return figures + ".";
        }
        return figures
                + switch (weapon.ability()) {
                    case NONE -> ".";
                    case STUN -> " (the foe loses an action).";
                    case PIERCE -> " (of the foe's defense).";
                    case CLEAVE -> " (also dealt to the other foes).";
                    case CRITICAL -> " (for double damage).";
                };
    }
}
