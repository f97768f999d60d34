package org.questrpg.core.economy;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A bag: stacks of items, in the order in which they were first put in.
 *
 * @param <I> the game's items
 */
public final class Inventory<I extends Item> {
    // Bots look into bags on every step, and a bag holds a handful of stacks: scanning an array beats a hash table.
    // The array is replaced and never changed, so that forks can share it.
    private Pile[] piles = {};
    // A bit for the hash of each id that is here, so that most searches for what is not here need no scan. Without
    // it, bots play Monopoly RPG about 6% slower.
    private long idBits;

    private record Pile(int idHash, Item item, int count) {}

    /** An empty bag. */
    public Inventory() {}

    /** A copy, for forking a match. */
    public Inventory(Inventory<I> other) {
        piles = other.piles;
        idBits = other.idBits;
    }

    /** How many different items it holds. */
    public int size() {
        return piles.length;
    }

    /** The item in a row, counted from 0. */
    @SuppressWarnings("unchecked") // Only add puts items in.
    public I get(int row) {
        return (I) piles[row].item();
    }

    /** One of each item that it holds now. */
    public List<I> items() {
        List<I> items = new ArrayList<>(size());
        for (int row = 0; row < size(); row++) {
            items.add(get(row));
        }
        return Collections.unmodifiableList(items);
    }

    /** How many of an item it holds. */
    public int count(I item) {
        int row = rowOf(item);
        return row < 0 ? 0 : piles[row].count();
    }

    /** Whether it holds any of an item. */
    public boolean has(I item) {
        return rowOf(item) >= 0;
    }

    /** Whether one more of an item would fit. */
    public boolean hasRoomFor(I item) {
        return count(item) < item.stackLimit();
    }

    /** Puts in one of an item that there is room for. */
    public void add(I item) {
        Preconditions.checkArgument(hasRoomFor(item), "no room for %s", item);
        int row = rowOf(item);
        if (row < 0) {
            put(piles.length, new Pile(item.id().hashCode(), item, 1));
        } else {
            change(row, 1);
        }
    }

    /** Takes out one of an item that it holds. */
    public void remove(I item) {
        int row = rowOf(item);
        Preconditions.checkArgument(row >= 0, "there is no %s to remove", item);
        if (piles[row].count() > 1) {
            change(row, -1);
        } else {
            Pile[] rest = Arrays.copyOf(piles, piles.length - 1);
            System.arraycopy(piles, row + 1, rest, row, rest.length - row);
            piles = rest;
            idBits = 0;
            for (Pile pile : piles) {
                idBits |= 1L << pile.idHash();
            }
        }
    }

    private void change(int row, int difference) {
        Pile pile = piles[row];
        put(row, new Pile(pile.idHash(), pile.item(), pile.count() + difference));
    }

    private void put(int row, Pile pile) {
        piles = Arrays.copyOf(piles, Math.max(piles.length, row + 1));
        piles[row] = pile;
        idBits |= 1L << pile.idHash();
    }

    private int rowOf(I item) {
        String id = item.id();
        int idHash = id.hashCode();
        if ((idBits & 1L << idHash) == 0) {
            return -1;
        }
        for (int row = 0; row < piles.length; row++) {
            if (piles[row].idHash() == idHash && piles[row].item().id().equals(id)) {
                return row;
            }
        }
        return -1;
    }
}
