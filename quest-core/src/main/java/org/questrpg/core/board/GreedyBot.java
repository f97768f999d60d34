package org.questrpg.core.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.board.BoardItem.Effect;

/**
 * Takes what is best right now. Its choices are frozen: seeded scripts depend on them.
 *
 * @param committedTo the id of the weapon that it wants, or null to pick a favorite for each game
 */
record GreedyBot(@Nullable String committedTo) implements Bot<BoardAction, BoardView> {
    private static final int FIRST_HEALING = 2;
    private static final int FIRST_ESCAPES = 1;
    private static final int MOST_HEALING = 5;
    private static final int MOST_ESCAPES = 3;

    @Override
    public BoardAction choose(Turn<BoardAction, BoardView> turn) {
        BoardState state = BoardState.of(turn);
        return switch (state.phase()) {
            case BATTLE -> new GreedyFighter(state.actor(), state.encounter()).choose();
            case SHOP -> shop(state.current, favorite(state, turn), state.content);
            case REST -> rest(state.current);
            case VOTE -> new BoardAction.Agree();
            default -> new BoardAction.Roll();
        };
    }

    private BoardItem favorite(BoardState state, Turn<BoardAction, BoardView> turn) {
        if (committedTo != null) {
            return state.content.items.get(committedTo);
        }
        if (!state.current.holds(state.content.startWeapon)) {
            return state.current.weapon(); // It may be standing in for somebody who chose another.
        }
        List<BoardItem.Weapon> weapons = state.content.catalog.weapons();
        return weapons.get(turn.taste(weapons.size()));
    }

    private static BoardAction shop(Player player, BoardItem favorite, BoardContent content) {
        if (content.shop.canBuy(player, favorite)) {
            return new BoardAction.Buy(favorite.id());
        }
        if (!player.holds(favorite) && player.bag().has(favorite)) {
            return new BoardAction.Equip(favorite.id());
        }
        BoardItem wanted = restock(player, FIRST_HEALING, FIRST_ESCAPES, content);
        if (wanted == null && player.holds(favorite) && canUpgrade(player)) {
            return new BoardAction.Upgrade();
        }
        wanted = wanted != null ? wanted : restock(player, MOST_HEALING, MOST_ESCAPES, content);
        return wanted == null ? new BoardAction.Done() : new BoardAction.Buy(wanted.id());
    }

    private static boolean canUpgrade(Player player) {
        return player.upgradesInHand() < Player.MAX_UPGRADES && player.wallet().balance() >= player.upgradePrice();
    }

    private static @Nullable BoardItem restock(Player player, int healing, int escapes, BoardContent content) {
        BoardItem item = restock(player, Effect.HEAL, healing, content);
        return item != null ? item : restock(player, Effect.ESCAPE, escapes, content);
    }

    /** The strongest item with an effect that the player can buy, if they carry fewer than wanted. */
    private static @Nullable BoardItem restock(Player player, Effect effect, int wanted, BoardContent content) {
        int carried = 0;
        BoardItem.Consumable best = null;
        for (BoardItem.Consumable item : content.catalog.items()) {
            if (item.effect() == effect) {
                carried += player.bag().count(item);
                best = isStronger(item, best) && content.shop.canBuy(player, item) ? item : best;
            }
        }
        return carried < wanted ? best : null;
    }

    private static BoardAction rest(Player player) {
        BoardItem item = strongest(player, Effect.BOOST);
        if (item == null && 2 * player.hp() <= player.fullHp()) {
            item = strongest(player, Effect.HEAL);
        }
        return item == null ? new BoardAction.Done() : new BoardAction.Use(item.id());
    }

    /** The strongest item with an effect that the player carries. */
    static BoardItem.@Nullable Consumable strongest(Player player, Effect effect) {
        BoardItem.Consumable best = null;
        for (int row = 0; row < player.bag().size(); row++) {
            if (player.bag().get(row) instanceof BoardItem.Consumable item
                    && item.effect() == effect
                    && isStronger(item, best)) {
                best = item;
            }
        }
        return best;
    }

    private static boolean isStronger(BoardItem.Consumable item, BoardItem.@Nullable Consumable other) {
        return other == null || item.power() > other.power();
    }
}
