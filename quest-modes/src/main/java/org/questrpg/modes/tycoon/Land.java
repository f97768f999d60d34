package org.questrpg.modes.tycoon;

import org.questrpg.core.board.MonsterKind;

/**
 * One land.
 *
 * @param tile where it is, counted from START as 0
 * @param owner a seat, or {@link Player#NOBODY}
 */
record Land(int tile, MonsterKind kind, int monsters, long price, LandSize size, int owner) {

    /** Its street's letter and its place there, such as {@code c2}. */
    static String id(int tile) {
        return "" + (char) ('a' + tile / Lands.BLOCK) + tile % Lands.BLOCK;
    }

    /** T3. */
    long value() {
        return price * size.prices;
    }

    boolean isWild() {
        return owner == Player.NOBODY;
    }

    boolean belongsTo(Player player) {
        return owner == player.seat();
    }

    Land heldBy(Player player, LandSize newSize) {
        return new Land(tile, kind, monsters, price, newSize, player.seat());
    }

    Land resized(int steps) {
        return new Land(tile, kind, monsters, price, LandSize.values()[size.ordinal() + steps], owner);
    }

    Land abandoned() {
        return new Land(tile, kind, monsters, price, LandSize.WILD, Player.NOBODY);
    }
}
