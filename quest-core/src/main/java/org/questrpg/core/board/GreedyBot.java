package org.questrpg.core.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.economy.Shop;

/**
 * Takes what is best right now. Its choices are frozen: seeded scripts depend on them.
 *
 * @param committedTo the id of the weapon that it wants, or null to pick a favorite for each game
 */
record GreedyBot(@Nullable String committedTo) implements Bot<BoardAction, BoardView> {
    private static final BoardAction ROLL = new BoardAction.Roll();
    private static final BoardAction DONE = new BoardAction.Done();
    private static final int FIRST_HEALING = 2;
    private static final int FIRST_ESCAPES = 1;
    private static final int MOST_HEALING = 5;
    private static final int MOST_ESCAPES = 3;

    @Override
    public BoardAction choose(Turn<BoardAction, BoardView> turn) {
        BoardState state = BoardState.of(turn);
        return switch (state.phase()) {
            case BATTLE -> GreedyFighter.choose(state.actor(), state.encounter(), state.content);
            case SHOP -> shop(state.current, favorite(state, turn), state.content);
            case REST -> rest(state.current, state.content);
            case VOTE -> new BoardAction.Agree();
            default -> ROLL;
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
        return wanted == null ? DONE : new BoardAction.Buy(wanted.id());
    }

    private static boolean canUpgrade(Player player) {
        return player.upgradesInHand() < BoardFormulas.MAX_UPGRADES
                && player.wallet().balance() >= player.upgradePrice();
    }

    /** What to buy so as to carry this many healing items, and then this many ways to escape. */
    private static @Nullable BoardItem restock(Player player, int healing, int escapes, BoardContent content) {
        BoardItem item = restock(player, content.healing, healing, content.shop);
        return item != null ? item : restock(player, content.escapes, escapes, content.shop);
    }

    private static @Nullable BoardItem restock(Player player, Supplies supplies, int wanted, Shop<BoardItem> shop) {
        return supplies.countWith(player) < wanted ? supplies.onSaleTo(player, shop) : null;
    }

    private static BoardAction rest(Player player, BoardContent content) {
        BoardItem item = content.boosts.carriedBy(player);
        if (item == null && 2 * player.hp() <= player.fullHp()) {
            item = content.healing.carriedBy(player);
        }
        return item == null ? DONE : new BoardAction.Use(item.id());
    }
}
